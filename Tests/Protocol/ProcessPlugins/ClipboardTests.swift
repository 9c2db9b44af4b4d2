import FacetTerminalSupport
import FacetTestSupport
import Testing

/// A plugin with no capabilities shows a viewer and a field. From the start it offers a copy that nobody asked for.
struct ClipboardTests {
  private static let program = """
    import json, sys
    def write(**message): print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)
    props = {"events": ["select", "copy"], "copied": {"number": 0, "text": "unasked"}}
    for number, request in enumerate(map(json.loads, sys.stdin), 1):
        params = request["params"]
        if params.get("type") == "select": props["selection"] = params["value"]
        if params.get("type") == "copy": props["copied"] = {"number": number, "text": "one\\ntwo"}
        else: props["copied"] = {"number": number, "text": "unasked"}
        lines = [{"kind": "text", "props": {"text": text}} for text in ("one", "two")]
        field = {"kind": "textField", "props": {"text": "héllo"}}
        view = {"kind": "stack", "children": [{"id": "v", "kind": "textViewer", "props": props, "children": lines}, field]}
        write(method="render", params={"state": {}, "view": view})
        write(id=request["id"], result={})
    """
  private static let config = "{plugin_paths: [.], features: {reader: }}"

  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    try folder.write(
      "reader/plugin.yaml", "{id: reader, name: Reader, api: 1, command: [python3, -S, main.py]}")
    try folder.write("reader/main.py", Self.program)
  }

  @Test func aFlowChecksWhatTheUserCopied() async throws {
    try folder.write(
      "a.flow.yaml",
      """
      config: \(Self.config)
      steps:
        - press: alt+a
        - requested: {capability: host, times: 0}
        - press: y
        - requested: {capability: host, operation: copy, feature: reader, match: {text: "one\\ntwo"}}
        - press: [tab, shift+left, alt+c]
        - requested: {capability: host, operation: copy, match: {text: o}}
        - requested: {capability: host, times: 2}
      """)
    let run = try await folder.runFacet(["test", "a.flow.yaml"])
    #expect(run.status == 0, "\(run.text)\(run.errorText)")
  }

  @Test func aTerminalIsSentIt() async throws {
    let terminal = try PseudoTerminal([
      Project.product("facet"), "--no-state", "--config", folder.write("c.yaml", Self.config),
    ])
    try await terminal.see("two")
    try await terminal.send("\t\u{1B}a\u{1B}c")
    try await terminal.see("alt+v paste")
    #expect(terminal.outputText.matches(of: /\x1B\]52;c;([^\x07]*)\x07/).map(\.1) == ["aMOpbGxv"])
  }
}
