import FacetCounter
import FacetTestSupport
import FacetWireSupport
import FacetWorkspace

/// A process plugin named `script` beside a counter, whose actions misbehave as they are named.
struct ScriptedPlugin {
  private static let manifest = """
    id: script
    name: Script
    api: 1
    command: [python3, -S, main.py]
    persist: true
    settings: {start: {type: string, default: well}}
    actions:
      {add: {}, late: {}, refuse: {}, crash: {}, hang: {}, print: {}, show: {}, pid: {}, gate: {key: a}, pester: {},
       echo: {returns: string}, find: {key: /}, tick: {key: t, repeats: true}}
    """

  private static let program = """
    import json, os, sys, time
    def write(**message): print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)
    def render(view=None):
        field = {"id": "field", "kind": "textField", "props": {"text": state["text"]}}
        if state.get("finding") is False: field = {"kind": "text", "props": {"text": "Ready"}}
        write(method="render", params={"state": state, "view": view or {"kind": "stack", "children": [field]}})
    for request in map(json.loads, sys.stdin):
        params, result = request["params"], {}
        action = params.get("action") or params.get("settings", {}).get("start")
        if request["method"] == "initialize":
            state = params.get("state", {"count": 0, "text": ""})
            if action == "plain": state["finding"] = False
            open("starts", "a").write("x")
        if request["method"] == "event": state["text"] = params["value"].upper()
        if action in ("add", "late"): state["count"] += 1
        if action == "crash" and not os.path.exists("mended"): sys.exit("first line\\nout of cheese")
        if action == "hang": time.sleep(1000)
        if action == "print": print("hello", flush=True)
        if action == "pester":
            for _ in range(40): write(id="x" * 2**20, method="ask")
        if action == "pid": result = {"reply": os.getpid()}
        if action == "echo": result = {"reply": params["args"].get("text", "nothing to echo")}
        if action == "find":
            state["finding"] = True
            if os.path.exists("slow"): time.sleep(2.1)
        while action in ("gate", "find", "tick") and not os.path.exists("open"): time.sleep(0.01)
        if action == "refuse":
            write(id=request["id"], error={"code": -32602, "message": "not today"})
        elif action == "late":
            write(id=request["id"], result=result)
            render()
        else:
            render(params["args"] if action == "show" else None)
            write(id=request["id"], result=result)
    """

  let folder: TemporaryFolder
  var factory: WorkspaceFactory

  init(start: String = "well", page: String? = nil, callTimeout: Duration = .seconds(60)) throws {
    folder = try TemporaryFolder()
    try folder.write("script/plugin.yaml", Self.manifest)
    try folder.write("script/main.py", Self.program)
    let features = "{script: {settings: {start: \(start)}}, counter: {}}"
    let config =
      "{plugin_paths: ['\(folder.root)'], features: \(features)\(page.map { ", pages: [\($0)]" } ?? "")}"
    factory = try WorkspaceFactory(config: config, plugins: [.counter], callTimeout: callTimeout)
  }

  var startCount: Int { (try? folder.read("script/starts").count) ?? 0 }

  /// Runs `facet test` on a flow with these steps, and with this plugin alone.
  func play(_ steps: String, start: String = "well") async throws -> Program.Output {
    try folder.write(
      "a.flow.yaml",
      "config: {plugin_paths: [.], features: {script: {settings: {start: \(start)}}}}\nsteps:\n\(steps)")
    return try await folder.runFacet(["test", "a.flow.yaml"])
  }

  /// Lets the action `gate` be answered.
  func openGate() throws { try folder.write("script/open", "") }
}
