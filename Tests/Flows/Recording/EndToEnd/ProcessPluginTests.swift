import FacetFlows
import FacetSystem
import FacetTerminalSupport
import FacetTestSupport
import FacetWireSupport
import Testing

struct ProcessPluginTests {
  private static let manifest = """
    id: files
    name: Files
    command: [python3, -S, main.py]
    settings: {token: {type: string, secret: true}, tags: {type: list, default: []}, run: command}
    actions: {delete: {key: d, returns: int}, login: {key: l}, crash: {key: x}, nest: {}}
    """

  private static let program = """
    import json, os, sys, time
    def write(**message): print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)
    state, password = {"deleted": 0}, None
    for request in map(json.loads, sys.stdin):
        params = request["params"]
        action = params.get("action")
        if request["method"] == "initialize": state["token"] = params["settings"]["token"]
        if action == "crash": sys.exit("no disk")
        if action == "delete":
            open("deletions", "a").write("x")
            state["deleted"] += 1
        if action == "login": password = ""
        if params.get("type") == "change": password = state["password"] = params["value"]
        time.sleep(0.02)
        children = [{"kind": "text", "props": {"text": f"Deleted {state['deleted']}, typed {len(password or '')}"}}]
        if password is not None:
            children.append({"id": "hunt", "kind": "textField", "props": {"text": password, "secure": True, "events": ["focus"]}})
        view = {"kind": "stack", "children": children}
        for _ in range(40 if action == "nest" else 0): view = {"kind": "stack", "children": [view]}
        write(method="render", params={"state": state, "view": view})
        write(id=request["id"], result={"reply": 40 + state["deleted"]} if action == "delete" else {})
    """

  private let folder: TemporaryFolder
  private let command: [String]

  init() throws {
    folder = try TemporaryFolder()
    try folder.write("files/plugin.yaml", Self.manifest)
    try folder.write("files/main.py", Self.program)
    let config =
      "{plugin_paths: [.], features: {files: {settings: {token: t0p-s3cret, run: 'echo ${UNSET}'}}}}"
    command = [
      Project.product("facet"), "--no-state", "--config", try folder.write("c.yaml", config), "--record",
      folder.path("bug.flow.yaml"),
    ]
  }

  /// Plays the recording where it is, with more steps, by a runner that cannot start programs.
  private func replay(adding steps: String...) async throws {
    let text = try folder.read("bug.flow.yaml")
    #expect(!text.contains("s3cret") && !text.contains(folder.root), "\(text)")
    let path = try folder.write("copy.flow.yaml", text + steps.map { "  - \($0)" }.asLines)
    let result = try await FlowRunner(plugins: []).run([path])[0]
    #expect(result.hasPassed, "\(result)\n\(text)")
  }

  @Test func aRecordedDeletionIsNotRepeated() async throws {
    let terminal = try PseudoTerminal(command)
    try await terminal.see("Deleted 0")
    try await terminal.send("dd")
    try await terminal.see("42")
    try await terminal.send("q")
    #expect(try await terminal.exitStatus() == 0)
    #expect(try await folder.runFacet(["test", "bug.flow.yaml"]).status == 0)
    #expect(try folder.read("files/deletions") == "xx")
    try await replay(adding: "see: [Deleted 2, '42']", "state: {files: {deleted: 2}}")

    let edited = try folder.read("bug.flow.yaml").replacing("type: d", with: "type: z", maxReplacements: 1)
    let failing = try await folder.runFacet(["test", folder.write("edited.flow.yaml", edited)])
    #expect(failing.text.contains(#"there is no call {"action":"delete"} to answer"#), "\(failing.text)")
  }

  @Test func aPasswordTypedAheadOfItsFieldIsMaskedInEveryLateRender() async throws {
    let terminal = try PseudoTerminal(command)
    try await terminal.see("Deleted 0")
    try await terminal.send("lhunter2")
    try await terminal.see("typed 7")
    try await terminal.send("\u{11}")
    #expect(try await terminal.exitStatus() == 0)
    let text = try folder.read("bug.flow.yaml").replacing(/(id|target): hunt\b/, with: "")
    #expect(!text.contains("hun") && !text.contains("ter2"), "\(text)")
    try await replay(adding: "see: typed 7")
  }

  @Test func aFailureAndTheRestartAreReplayed() async throws {
    let terminal = try PseudoTerminal(command)
    try await terminal.see("Deleted 0")
    try await terminal.send("x")
    try await terminal.see("Restart 1 of 3")
    try await terminal.see("Deleted 0")
    try await terminal.send("q")
    #expect(try await terminal.exitStatus() == 0)
    try await replay(adding: "see: ['exited with status 1: no disk', Deleted 0]")
  }

  @Test func aClientsCallsAreReplayedWithTheInstancesThatItOpenedAndClosed() async throws {
    let requests: [(String, Value)] = [
      ("open", ["plugin": "files"]), ("send", ["feature": "files-1", "action": "delete"]),
      ("close", ["feature": "files-1"]), ("send", ["feature": "files", "action": "delete"]),
      ("send", ["feature": "files", "action": "nest"]),
    ]
    let input = requests.map { TestClient.request(1, $0, $1).json }.asLines
    let run = try await runProgram(command + ["--backend", "json"], input: input)
    #expect(run.status == 0 && !run.text.contains("error"), "\(run.text)\(run.errorText)")
    #expect(FileSystem.exists(folder.path("bug.answers/1")), "a view too deep for YAML is set aside")
    try await replay(adding: "state: {files: {deleted: 1}}")
    #expect(try folder.read("files/deletions") == "xx")
  }

  @Test func aDumpIsReplayed() async throws {
    #expect(try await runProgram(command + ["--backend", "headless"]).status == 0)
    try await replay(adding: "see: Deleted 0")
  }
}
