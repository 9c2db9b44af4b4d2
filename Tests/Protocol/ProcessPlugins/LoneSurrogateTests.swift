import FacetKernel
import FacetTestSupport
import Testing

struct LoneSurrogateTests {
  @Test func aRequestAndARenderThatHoldOneAreRead() async throws {
    let folder = try TemporaryFolder()
    try folder.write("config.yaml", "{plugin_paths: [.], features: {files: , todo: }}")
    try folder.write("files/plugin.yaml", "{id: files, command: [python3, -S, main.py]}")
    try folder.write(
      "files/main.py",
      """
      import json, sys
      for request in map(json.loads, sys.stdin):
          name = b"caf\\xe9".decode(errors="surrogateescape")
          print(json.dumps({"jsonrpc": "2.0", "method": "render", "params": {"state": name}}))
          print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": {}}), flush=True)
      """)
    let output = try await runProgram(
      [Project.product("facet"), "--config", folder.path("config.yaml"), "--backend", "json", "--no-state"],
      input: #"""
        {"jsonrpc":"2.0","method":"send","params":{"feature":"todo","action":"add","args":{"title":"a\ud83d"}}}
        {"jsonrpc":"2.0","id":1,"method":"get","params":{"feature":"todo"}}
        {"jsonrpc":"2.0","id":2,"method":"get","params":{"feature":"files"}}

        """#)
    let states = try output.text.split(separator: "\n").map { try Value(json: $0.utf8)["result"]?["state"] }
    #expect(states.first??["items"]?.array?.first?["title"] == "a\u{FFFD}")
    #expect(states.last == "caf\u{FFFD}")
    withExtendedLifetime(folder) {}
  }
}
