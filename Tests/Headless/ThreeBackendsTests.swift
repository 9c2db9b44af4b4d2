import FacetHeadless
import FacetTerminalSupport
import FacetTestSupport
import Testing

struct ThreeBackendsTests {
  /// Adds three items, completes the second, renames the first, removes the last, and shows the active ones.
  @Test func oneTodoScenarioEndsTheSameInATerminalInAFlowAndOverJSON() async throws {
    let folder = try TemporaryFolder()
    let config = try folder.write("config.yaml", "features: {todo: }")
    func facet(_ state: String, _ arguments: String...) -> [String] {
      [Project.product("facet"), "--config", config, "--state-dir", folder.path(state)] + arguments
    }
    func lastState(_ requests: [Value], in state: String) async throws -> Value? {
      let lines = (requests.map { ("event", $0) } + [("get", ["feature": "todo"])]).map { method, params in
        Value.object(["jsonrpc": "2.0", "id": 1, "method": .string(method), "params": params]).json
      }
      let answers = try await runProgram(facet(state, "--backend", "json"), input: lines.asLines).text
        .split(separator: "\n").map { try Value(json: String($0)) }
      #expect(answers.compactMap { $0["error"] } == [])
      return answers.last?["result"]?["state"]
    }
    let items: Value = [
      ["id": 1, "title": "Milk 茶", "completed": false], ["id": 2, "title": "Eggs", "completed": true],
    ]

    let terminal = try PseudoTerminal(facet("terminal"))
    try await terminal.see("What needs to be done?")
    try await terminal.send("Milk\rEggs\rBread\r\t\u{1B}[A \u{1B}[Ae 茶\r\u{1B}[B\u{1B}[Bdf")
    try await terminal.see("● Active")
    try await terminal.wait(for: "the whole frame") { terminal.screen.rows.last?.hasSuffix("q quit") == true }
    let screen = terminal.screen.rows
    try await terminal.send("q")
    #expect(try await terminal.exitStatus() == 0)
    let fromTerminal = try await lastState([], in: "terminal")

    func event(_ type: Value, _ target: Value, _ value: Value = .null) -> Value {
      ["feature": "todo", "type": type, "target": target, "value": value]
    }
    let adding = ["Milk", "Eggs", "Bread"].flatMap {
      [event("change", "entry", $0), event("submit", "entry")]
    }
    let fromJSON = try await lastState(
      adding + [
        event("change", "toggle-2", true), event("submit", "items", 0), event("change", "edit", "Milk 茶"),
        event("submit", "edit"), event("select", "items", 2), event("press", "remove-3"),
        event("select", "filter", 1),
      ], in: "json")
    #expect(fromJSON?["items"] == items && fromJSON?["filter"] == "active")
    #expect(try await lastState([], in: "json") == fromTerminal)

    // The flow must end with the terminal's screen, and with the state that the JSON client got.
    try folder.write("todo.end.txt", screen.asLines)
    let flow = """
      config: config.yaml
      steps:
        - type: "Milk\\nEggs\\nBread\\n"
        - press: [tab, up, space, up, e]
        - type: " 茶"
        - press: [enter, down, down, d, f]
        - snapshot: end
        - state: {todo: \(fromJSON ?? .null)}
      """
    let run = try await runProgram([Project.product("facet"), "test", folder.write("todo.flow.yaml", flow)])
    #expect(run.status == 0, "\(run.text)\(run.errorText)")
  }
}
