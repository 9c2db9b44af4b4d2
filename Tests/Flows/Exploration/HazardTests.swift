import FacetHeadless
import FacetPlanted
import FacetTestSupport
import FacetUI
import Testing

/// Each button makes one request, whose answer is kept in the way that the button names.
private struct Requester: Feature {
  struct State: Codable, Equatable {
    var latest = ""
    var log: [String] = []
    var waiting = 0
    var isSaving = false
    var showsOrnament = false
    var isRetrying = false
    var isPolling = false
  }

  enum Action: Codable {
    case replace, append, post, search, save, ornament, edit, poll, retry
    case replaced(String)
    case appended(String)
    case saved(Bool)
  }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    func request(_ method: String, _ path: String, then: @escaping @Sendable (HTTP.Response?) -> Action)
      -> Effect<Action>
    {
      state.waiting += 1
      return .run {
        await $0.send(then(try? await $0.request(HTTP(method: method, url: "http://api.test/\(path)"))))
      }
    }
    switch action {
    case .replace: return request("GET", "item") { .replaced($0?.text ?? "") }
    case .append: return request("GET", "item") { .appended($0?.text ?? "") }
    case .post: return request("POST", "item") { _ in .appended("") }
    case .search: return request("POST", "search") { _ in .appended("") }
    case .save:
      state.isSaving = true
      return request("PUT", "item") { .saved($0?.status == 200) }
    case .edit:
      return .run { await $0.send(.replaced((try? await $0.request(HostApp.edit(text: ""))) ?? "")) }
    case .poll:
      state.isPolling = true
      return request("GET", "status") { _ in .appended("") }
    case .retry: state.isRetrying = true
    case .ornament: state.showsOrnament = true
    case .replaced(let text): (state.latest, state.waiting) = (text, state.waiting - 1)
    case .appended(let text): (state.log, state.waiting) = ([text] + state.log, state.waiting - 1)
    case .saved(let isDone): state.isSaving = !isDone
    }
    return .none
  }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    (state.isPolling ? [.every(.seconds(15), send: .poll)] : [])
      + (state.isRetrying ? [.every(.seconds(40), send: .save)] : [])
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    Button("Poll") { send(.poll) }
    Button("Retry") { send(.retry) }
    Button("Replace") { send(.replace) }
    Button("Append") { send(.append) }
    Button("Post") { send(.post) }
    Button("Search") { send(.search) }
    Button("Edit") { send(.edit) }
    Button("Save") { send(.save) }
    Button("Ornament") { send(.ornament) }
    if state.showsOrnament { Spinner() }
  }
}

struct HazardTests {
  private static let overtaken = "answers: [{body: first, delay: 2s}, {body: second}]"

  /// What `facet test` prints for a flow.
  private func result(of flow: String, runner: FlowRunner) async throws -> String {
    let folder = try TemporaryFolder()
    defer { withExtendedLifetime(folder) {} }
    return try await runner.run([try folder.write("a.flow.yaml", flow + "\ntimeout: 60s")])[0].description
  }

  private func result(stub: String, steps: String, rest: String, of request: String = "http: '*'")
    async throws -> String
  {
    let position = SourcePosition(file: "plugin.yaml", line: 1, column: 1)
    var manifest = Manifest(
      id: "app", name: "app", implementation: .feature(typeName: ""), capabilitiesPosition: position)
    manifest.capabilities = ["http", "host"]
    return try await result(
      of:
        "stubs: [{\(request), \(stub)}, {capability: host, result: mine, delay: 2s}]\nsteps: [\(steps)]\n\(rest)",
      runner: FlowRunner(plugins: [Plugin(manifest: manifest) { (_: Value) in Requester() }]))
  }

  @Test(arguments: [
    (overtaken, "tap: Replace, tap: Replace, advance: 2s", "app.latest has lost 'second'"),
    (overtaken, "tap: Replace, advance: 2s, tap: Replace", "PASS"),
    (overtaken, "tap: Append, tap: Append, advance: 2s", "PASS"),
    (overtaken, "tap: Append, tap: Replace, tap: Edit, advance: 2s", "PASS"),
    (
      "answers: [{status: 500, body: down}, {status: 500, body: down, delay: 2s}, {body: ''}]",
      "tap: Replace, tap: Replace, tap: Replace, advance: 2s", "PASS"
    ),
    (overtaken, "tap: Post, tap: Post", "write: POST http://api.test/item"),
    (overtaken, "tap: Post, advance: 2s, tap: Post", "PASS"),
    (overtaken, "tap: Post, tap: Save, tap: Post", "PASS"),
    (overtaken, "tap: Search, tap: Search", "PASS"),
    ("error: failed, delay: 1s", "tap: Save, advance: 1s", "app.isSaving is true"),
    ("answers: [{}, {error: failed}, {}]", "tap: Poll, tap: Save, advance: 10m", "app.isSaving is true"),
    ("answers: [{}, {status: 500}, {}]", "tap: Poll, tap: Save, advance: 10m", "app.isSaving is true"),
    ("answers: [{}, {status: 202}, {}]", "tap: Poll, tap: Save, advance: 10m", "PASS"),
    ("answers: [{}, {status: 500}]", "tap: Poll, tap: Retry, tap: Save, advance: 10m, advance: 10m", "PASS"),
    ("delay: 1h", "tap: Save, advance: 30m, advance: 30m", "PASS"),
    (overtaken, "tap: Append, tap: Ornament, advance: 2s", "PASS"),
    (overtaken, "tap: Ornament, tap: Append, advance: 2s", "PASS"),
  ])
  func aHazardIsToldFromWhatOnlyLooksLikeIt(stub: String, steps: String, expected: String) async throws {
    let text = try await result(
      stub: stub, steps: steps, rest: "never: [stale_reply, double_write, endless_load]")
    #expect(text.contains(expected), "\(text)")
  }

  @Test func whatAPersonSavesLastIsNoStaleReply() async throws {
    let text = try await result(
      stub: "answers: [{result: first, delay: 2s}, {result: second}]",
      steps: "tap: Edit, tap: Edit, advance: 2s, holds: app.latest == \"first\"",
      rest: "never: [stale_reply]",
      of: "capability: host")
    #expect(text.contains("PASS"), "\(text)")
  }

  @Test(arguments: [
    ("in_flight: {at_most: 2}", "PASS"), ("in_flight: {http: '*/item', at_most: 1}", "expected: at most 1"),
    ("{when: {in_flight: 0}, holds: app.waiting == 0}", "PASS"),
    ("{when: {in_flight: {http: '*'}}, holds: app.waiting == 1}", "app.waiting = 2"),
  ])
  func aRuleSeesRequestsInFlight(rule: String, expected: String) async throws {
    let text = try await result(
      stub: "delay: 1s", steps: "tap: Append, tap: Append, advance: 1s", rest: "always: [\(rule)]")
    #expect(text.contains(expected), "\(text)")
  }

  @Test func aFakeKeepsItsStateForOneRunAndAStubCanDelayIt() async throws {
    var runner = FlowRunner(plugins: Plugin.planted(isMended: true))
    runner.fake = Handlers.fakeDesk
    let flow = """
      config: {features: {form: }}
      stubs: [{capability: desk, operation: findTeams, fake: true, delay: 1s}]
      steps:
        - not_see: Sales
        - advance: 1s
        - tap: Sales
        - press: enter
        - not_see: No coffee
        - tap: Slow network
        - press: n
        - type: "No coffee\\na@b\\n2\\n"
        - tap: Slow network
        - press: r
        - see: No coffee
      """
    for _ in 1...2 {
      let text = try await result(of: flow, runner: runner)
      #expect(text.hasPrefix("PASS"), "\(text)")
    }
  }
}
