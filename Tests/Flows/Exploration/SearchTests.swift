import FacetHeadless
import FacetTestSupport
import FacetUI
import Testing

/// Text fields above a button, which is enabled once each has a text that it accepts.
private struct Form: Feature {
  struct State: Codable, Equatable {
    var texts: [String: String] = [:]
    var isSent = false
  }

  enum Action: Codable {
    case typed(String, String)
    case sent
  }

  let fields: [(name: String, accepts: @Sendable (String) -> Bool)]
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .typed(let name, let text): state.texts[name] = text
    case .sent: state.isSent = true
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    let wrong = fields.filter { !$0.accepts(state.texts[$0.name] ?? "") }.map(\.name)
    ForEach(fields.map(\.name), id: \.self) { name in
      TextField(name, text: send.binding(state.texts[name] ?? "") { .typed(name, $0) }).invalid(
        wrong.contains(name))
    }
    Button("Send") { send(.sent) }.disabled(!wrong.isEmpty)
  }
}

/// Asks again after a second, for as long as its request fails.
private struct Retrier: Feature {
  struct State: Codable, Equatable { var failures = 0 }

  enum Action: Codable { case failed }

  let initialState = State()

  func start(_ state: State) -> Effect<Action> {
    .run { context in
      try await context.sleep(for: .seconds(1))
      _ = try await context.request(HTTP.get("http://api.test")).validated()
    } catch: { _ in
      .failed
    }
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    state.failures += 1
    return start(state)
  }

  func view(_ state: State, send: Send<Action>) -> some View { Text("Connecting") }
}

struct SearchTests {
  /// The report of exploring the feature as `app`.
  private func report(of feature: some Feature, flow: String, steps: Int) async throws -> String {
    let position = SourcePosition(file: "plugin.yaml", line: 1, column: 1)
    var manifest = Manifest(
      id: "app", name: "app", implementation: .feature(typeName: ""), capabilitiesPosition: position)
    manifest.capabilities = ["http"]
    let runner = FlowRunner(plugins: [Plugin(manifest: manifest) { (_: Value) in feature }])
    let folder = try TemporaryFolder()
    defer { withExtendedLifetime(folder) {} }
    let path = try folder.write("a.flow.yaml", "config: {features: {app: }}\ntimeout: 60s\n" + flow)
    do { return try await runner.explore(path, seed: 1, steps: steps) } catch { return "\(error)" }
  }

  @Test func aFieldGetsATextThatFitsItsName() async throws {
    let form = Form(fields: [("Phone", { $0.hasPrefix("+") && $0.count > 8 })])
    let report = try await report(of: form, flow: "always: [holds: app.isSent == false]", steps: 3_000)
    #expect(report.hasSuffix("- tap: Send"), "\(report)")
  }

  @Test func aTextIsTriedThatIsLongInBytesAndShortInCharacters() async throws {
    let form = Form(fields: [("Name", { $0.utf8.count > 100 && $0.count < 20 })])
    let report = try await report(of: form, flow: "always: [holds: app.isSent == false]", steps: 3_000)
    #expect(report.hasSuffix("- tap: Send"), "\(report)")
  }

  @Test func eachNumberInAFittingTextIsTriedAtItsEdges() async throws {
    let form = Form(fields: [("Date", { $0 == "2030-02-31" })])
    let report = try await report(of: form, flow: "always: [holds: app.isSent == false]", steps: 3_000)
    #expect(report.contains("2030-02-31") && report.hasSuffix("- tap: Send"), "\(report)")
  }

  @Test func aServerMayStayDownAndItsFailuresAreMadeAlike() async throws {
    let flow = "stubs: [{http: '*'}]\nalways: [holds: app.failures < 25]"
    let report = try await report(of: Retrier(), flow: flow, steps: 1_000)
    #expect(report.ranges(of: "- error: failed").count == 25, "\(report)")
  }

  @Test func theSummaryNamesRulesThatNeverAppliedAndStubsThatNeverMatched() async throws {
    let flow = """
      stubs: [{http: '*/typo'}, {http: '*'}]
      always: [holds: app.failures >= 0, {when: app.failures < 0, see: Never}]
      """
    let report = try await report(of: Retrier(), flow: flow, steps: 200)
    #expect(report.contains(/rules: 1 of 2 applied; never applied: .*Never/), "\(report)")
    #expect(report.contains(/stubs: 1 of 2 matched; never matched: .*typo/), "\(report)")
  }

  @Test func aKeyIsReplacedByATapOnWhatItActedOn() async throws {
    let flow = "steps: [press: tab, press: enter]\nalways: [holds: app.isSent == false]"
    let report = try await report(of: Form(fields: [("Name", { _ in true })]), flow: flow, steps: 1)
    #expect(report.hasSuffix("steps:\n    - tap: Send"), "\(report)")
  }
}
