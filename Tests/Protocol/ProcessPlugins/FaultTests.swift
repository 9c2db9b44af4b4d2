import FacetKernel
import FacetTestSupport
import Testing

/// What a program does wrong fails a flow, strict or not.
struct FaultTests {
  private static let button = #"{"id": "b", "kind": "button", "props": {"label": "Save"}}"#

  /// `body` runs for each call, before the program renders `view` and answers.
  private func facet(_ arguments: [String], body: String = "pass", view: String = button, steps: String)
    async throws
    -> Program.Output
  {
    let folder = try TemporaryFolder()
    try folder.write("form/plugin.yaml", "{id: form, command: [python3, -S, main.py]}")
    try folder.write(
      "form/main.py",
      """
      import json, sys
      def write(**message): print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)
      for call in map(json.loads, sys.stdin):
          \(body)
          write(method="render", params={"view": \(view)})
          write(id=call["id"], result={})
      """)
    try folder.write(
      "a.flow.yaml", "config: {plugin_paths: [.], features: {form: }}\ntimeout: 60s\nsteps: [\(steps)]")
    return try await folder.runFacet(arguments + ["a.flow.yaml"])
  }

  @Test(arguments: [
    (["test"], "tap: Save, see: Save"),
    (["explore", "--process-plugins", "--steps", "200", "--jobs", "1"], ""),
  ])
  func aCrashFailsWithItsStderr(command: [String], steps: String) async throws {
    let run = try await facet(
      command, body: #"if call["params"].get("type") == "press": 1 / 0"#, steps: steps)
    #expect(run.status == 1 && run.text.contains("the plugin of 'form' exited with status 1"), "\(run.text)")
    #expect(run.text.contains("  stderr:\n    Traceback") && run.text.contains("ZeroDivisionError"))
  }

  @Test(arguments: [
    ("sys.exit('no disk')", "exited with status 1"), ("print('hello', flush=True)", "not a JSON-RPC message"),
  ])
  func soDoesAFailureToStart(body: String, reason: String) async throws {
    let run = try await facet(["test"], body: body, steps: "not_see: Never")
    #expect(
      run.status == 1 && run.text.contains("before the first step, the plugin of 'form'"), "\(run.text)")
    #expect(run.text.contains(reason))
  }

  @Test(arguments: [(["test"], "not_see: Never"), (["explore", "--process-plugins", "--steps", "20"], "")])
  func anUnknownNameFailsWithTheOthersInItsView(command: [String], steps: String) async throws {
    let view =
      #"{"kind": "stack", "children": [{"kind": "textfield"}, {"kind": "button", "props": {"disabeld": 1}}]}"#
    let run = try await facet(command, view: view, steps: steps)
    #expect(run.status == 1 && run.text.contains("did you mean 'textField'?"), "\(run.text)")
    #expect(run.text.contains("view.children[1] has the prop 'disabeld'"))
  }

  @Test func aCustomKindShowsItsFallbackAndTakesItsOwnEvents() async throws {
    let view = #"{"id": "s", "kind": "stars", "props": {"stars": 4}, "children": [\#(Self.button)]}"#
    let run = try await facet(["test"], view: view, steps: "event: {target: s, type: rate}, see: Save")
    #expect(run.status == 0, "\(run.text)")
  }
}
