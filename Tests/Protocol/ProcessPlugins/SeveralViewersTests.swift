import FacetTestSupport
import FacetWireSupport
import FacetWorkspace
import Testing

/// Two people on a plugin with a long list, which draws only the rows that it is asked for.
struct SeveralViewersTests {
  private static let program = """
    import json, sys
    def write(**message): print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)
    start, count, presses, windows = 0, 5, 0, 0
    for request in map(json.loads, sys.stdin):
        params = request["params"]
        if params.get("type") == "window":
            start, count, windows = params["value"]["start"], params["value"]["count"], windows + 1
        if params.get("action") == "press": presses += 1
        rows = [{"id": f"r{n}", "kind": "text", "props": {"text": f"{n}/{presses}"}} for n in range(start, start + count)]
        view = {"id": "rows", "kind": "list", "props": {"count": 10000, "start": start}, "children": rows}
        write(method="render", params={"state": {"presses": presses, "windows": windows}, "view": view})
        write(id=request["id"], result={})
    """

  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    try folder.write("long/main.py", Self.program)
    try folder.write(
      "long/plugin.yaml",
      "{id: long, name: Long, api: 1, command: [python3, -S, main.py], actions: {press: {}}}")
  }

  private func twoPeople(scope: String) throws -> (Viewer, Viewer) {
    let config = "{plugin_paths: ['\(folder.root)'], features: {long: {scope: \(scope)}}}"
    let first = try WorkspaceFactory(config: config, plugins: []).makeWorkspace(Workspace.Options())
    return (first, first.workspace.makeViewer(.own))
  }

  private func firstRow(of viewer: Viewer) throws -> String? {
    _ = viewer.takeChanged()
    return try viewer.feature("long").root.children.first?.props["text"]?.string
  }

  @Test func eachKeepsTheirOwnPlaceInASharedList() async throws {
    let (first, second) = try twoPeople(scope: "shared")
    try #require(await eventually { try firstRow(of: first) == "0/0" && firstRow(of: second) == "0/0" })
    for (viewer, start) in [(first, 100), (second, 9_000)] {
      try viewer.feature("long").dispatch(
        Node.Event(.window, target: "rows", value: ["start": .int(start), "count": 5]))
    }
    #expect(try await eventually { try firstRow(of: first) == "100/0" && firstRow(of: second) == "9000/0" })
    try first.feature("long").send("press")
    #expect(try await eventually { try firstRow(of: first) == "100/1" && firstRow(of: second) == "9000/1" })
    try second.feature("long").send("press")
    #expect(try await eventually { try firstRow(of: first) == "100/2" && firstRow(of: second) == "9000/2" })
    #expect(try #require(try first.feature("long").state["windows"]?.int) <= 8)
  }

  @Test func withScopeViewerEachHasAProgramOfTheirOwn() async throws {
    let (first, second) = try twoPeople(scope: "viewer")
    try #require(await eventually { try firstRow(of: first) == "0/0" && firstRow(of: second) == "0/0" })
    try second.feature("long").send("press")
    #expect(try await eventually { try firstRow(of: second) == "0/1" })
    #expect(try firstRow(of: first) == "0/0")
  }
}
