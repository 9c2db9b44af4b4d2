// swift-format-ignore-file
import FacetCapabilities
import FacetHeadless
import PlannerHost
import PlannerPlugin
import Testing

private let flows = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../Flows").path

/// Runs a program through the live handlers, and replies with its output.
private struct Runner: Model {
  let initialState = 0

  enum Action: Codable {
    case run(Program)
    case ran(Program.Output)
  }

  func update(_ state: inout Int, _ action: Action) -> Effect<Action> {
    switch action {
    case .run(let program):
      .run { context in await context.send(.ran(try await context.request(program))) }
      catch: { .ran(Program.Output(status: -1, stderr: Array($0.message.utf8))) }
    case .ran(let output): .reply(output)
    }
  }
}

final class ToolTests {
  private let home = FileManager.default.temporaryDirectory.appending(path: "planner-\(UUID())").path

  deinit { try? FileManager.default.removeItem(atPath: home) }

  private func planner(_ arguments: String..., input: [String] = []) async throws -> Program.Output {
    let bundle = CommandLine.arguments.first { $0.contains(".xctest") } ?? CommandLine.arguments[0]
    let tool = URL(filePath: String(bundle.split(separator: ".xctest")[0])).deletingLastPathComponent().path + "/planner"
    let live = LiveCapabilities()
    defer { live.shutDown() }
    let store = Store(Runner(), world: World(handlers: live.handlers()))
    defer { withExtendedLifetime(store) {} }
    let program = Program.run(
      Program.Command([tool] + arguments),
      environment: ["XDG_CONFIG_HOME": home, "XDG_STATE_HOME": home, "FACET_BACKEND": "", "GITHUB_ACTIONS": ""],
      stdin: Array(input.map { $0 + "\n" }.joined().utf8), timeout: .seconds(120))
    return try await store.send(.run(program)).reply()
  }

  @Test func theFlowsPassFromSwift() async throws {
    var runner = FlowRunner(plugins: [.planner])
    runner.updatesSnapshots = false
    runner.handlers = Handlers()
    try await runner.check(flows)
    let results: [FlowResult] = try await runner.run([flows + "/day.flow.yaml"])
    #expect(results.map(\.name) == ["A day"] && results.allSatisfy(\.hasPassed))
  }

  @Test func theToolHasItsCommands() async throws {
    #expect(try await planner("--version").text == "planner 1.2.0\n")
    #expect(try await planner("test", flows).status == 0)
    #expect(try await planner("--limit", "0", "--backend", "outline").status == 2)
  }

  @Test func aBackendOfItsOwnSavesWhatAnotherShows() async throws {
    let lines = try await planner(
      "--backend", "wrapped-lines", input: [#"add {"title": "Tea"}"#, "!job-1", "nap", "quit"])
    #expect(lines.status == 10, "\(lines.errorText)")
    #expect(
      lines.text == """
        planner Planner f,ctrl+f,x
        planner [{"id":1,"title":"Tea","isRunning":false,"minutes":0}]
        planner [{"id":1,"title":"Tea","isRunning":true,"minutes":0}]
        error notFound

        """)
    let outline = try await planner("Grace", "--backend", "outline", "--page", "Today").text
    #expect(outline.hasPrefix("Today true [2.0, 1.0] [0, 30]\n  Grace at home\n  Tea\n  0 min\n"))
    #expect(outline.contains("Count: 7"))
  }

  @Test func aBackendWrapsFacetsOwn() async throws {
    let json = try await planner(
      "--backend", "wrapped-json",
      input: [#"{"jsonrpc":"2.0","id":1,"method":"send","params":{"feature":"planner","action":"count"}}"#])
    #expect(json.status == 10, "\(json.errorText)")
    #expect(try Value(json: json.text)["result"]?["reply"] == 0)
    let screen = try await planner("--backend", "wrapped-headless")
    #expect(screen.status == 10 && screen.text.contains("Ada at home"))
  }

  @Test func aFeatureEndsAClientsSession() async throws {
    let json = try await planner(
      "--backend", "json",
      input: [#"{"jsonrpc":"2.0","method":"send","params":{"feature":"planner","action":"leave","wait":true}}"#])
    let message = try Value(json: json.text)
    #expect(json.status == 3 && message["method"] == "exit" && message["params"]?["status"] == 3)
  }

  @Test func aProgramInCEmbedsThePlugin() throws {
    func ask(_ config: String) throws -> (status: Int32, message: Value) {
      var answer = [CChar](repeating: 0, count: 1024)
      let line = #"{"jsonrpc":"2.0","id":1,"method":"send","params":{"feature":"planner","action":"count"}}"#
      let status = planner_ask(config, line, &answer)
      return (status, try Value(json: answer.prefix { $0 != 0 }.map(UInt8.init(truncatingIfNeeded:))))
    }
    let (good, bad) = (try ask("features: {planner: }"), try ask("features: {planer: }"))
    #expect(good.status == 0 && good.message["result"]?["reply"] == 0)
    #expect(bad.status == -1 && bad.message["error"] != nil)
  }
}
