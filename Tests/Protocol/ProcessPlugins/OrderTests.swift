import FacetKernel
import FacetTestSupport
import FacetWireSupport
import FacetWorkspace
import Testing

/// A program that gives whatever order it is sent, and keeps what is delivered.
struct OrderTests {
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    try folder.write(
      "relay/plugin.yaml",
      "{id: relay, command: [python3, -S, main.py], capabilities: [http, files, host], actions: {order: , crash: }}"
    )
    try folder.write(
      "relay/main.py",
      """
      import json, sys
      def write(**message): print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)
      heard = []
      for call in map(json.loads, sys.stdin):
          params = call["params"]
          if params.get("action") == "crash": sys.exit("gone")
          for method, order in params.get("args", {}).items(): write(method=method, params=order)
          if call["method"] == "deliver": heard.append(params)
          write(method="render", params={"state": {"heard": heard}, "view": {"kind": "text"}})
          write(id=call["id"], result={})
      """)
  }

  private func expectToPass(stubs: String = "[]", _ steps: [String]) async throws {
    let config = "{plugin_paths: [.], features: {relay: , other: {plugin: relay}}}"
    try folder.write(
      "a.flow.yaml", "config: \(config)\nstubs: \(stubs)\nsteps:\n" + steps.map { "  - \($0)\n" }.joined())
    let output = try await folder.runFacet(["test", "a.flow.yaml"])
    #expect(output.status == 0, "\(output.text)\(output.errorText)")
  }

  private func order(_ text: String, to feature: String = "relay") -> String {
    "send: {feature: \(feature), action: order, args: {\(text)}}"
  }

  private func heard(_ items: String) -> String { "state: {relay: {heard: [\(items)]}}" }

  @Test func requestsAreStubbedAndStreamsComeItemByItem() async throws {
    try await expectToPass(
      stubs:
        "[{http: 'stub:/a', body: hello}, {capability: files, items: [{data: a}, {data: b}], every: 1s}]",
      [
        order("request: {tag: one, capability: http, operation: \(HTTP.operation), args: {url: 'stub:/a'}}"),
        order("request: {tag: two, capability: files, operation: stream, args: {path: /x}}"), "advance: 1s",
        heard(
          "{tag: one, result: {body: hello}}, {tag: two, item: {data: a}}, {tag: two, item: {data: b}}, {tag: two}"
        ),
      ])
  }

  @Test func whatIsNotGrantedOrMisspeltIsDeliveredAsAnError() async throws {
    try await expectToPass([
      order("request: {tag: a, capability: process, operation: run, args: {command: id}}"),
      order("request: {tag: b, capability: files, operation: raed}"), order("timer: {tag: c, every: 0}"),
      heard(
        "{error: {code: denied}}, {error: {message: \"unknown operation 'raed'; did you mean 'read'?\"}}, "
          + "{error: {code: invalid}}"),
      order("timer: {after: 1}"), "see: its 'timer' was ignored",
    ])
  }

  @Test func timersRunOnVirtualTimeUntilReplacedOrCancelled() async throws {
    try await expectToPass([
      order("timer: {tag: once, after: 1}"), order("timer: {tag: once, after: 90}"),
      order("timer: {tag: tick, every: 60}"), "advance: 2m", order("cancel: {tag: tick}"), "advance: 1h",
      heard("{tag: tick, item: {}}, {tag: once, result: {}}, {tag: tick, item: {}}"),
    ])
  }

  @Test func topicsJoinPlugins() async throws {
    try await expectToPass([
      order("subscribe: {tag: news, topic: news}"),
      order("publish: {topic: news, message: {n: 1}}", to: "other"),
      order("publish: {topic: gossip, message: 2}", to: "other"), heard("{tag: news, item: {n: 1}}"),
    ])
  }

  @Test func aProgramThatIsRestartedGetsNothingThatTheLastOneOrdered() async throws {
    let config = "{plugin_paths: ['\(folder.root)'], features: {relay: }}"
    let client = try TestClient(WorkspaceFactory(config: config, plugins: [], callTimeout: .seconds(60)))
    try await client.send("order", ["subscribe": ["tag": "old", "topic": "news"]], to: "relay")
    _ = try? await client.send("crash", to: "relay")
    try await client.send("order", ["subscribe": ["tag": "new", "topic": "news"]], to: "relay")
    try await client.send("order", ["publish": ["topic": "news", "message": 1]], to: "relay")
    // The deliveries were queued before that answer, so they are answered before this call is.
    try await client.send("order", to: "relay")
    #expect(try await client.state(of: "relay")?["heard"]?.array?.map { $0["tag"] } == ["new"])
  }

  @Test func aRecordingRepeatsOrdersWithoutTheProgram() async throws {
    try folder.write("config.yaml", "{plugin_paths: [.], features: {relay: }}")
    try folder.write("note.txt", "kept")
    let request: Value = [
      "tag": "t", "capability": "files", "operation": "read",
      "args": ["path": .string(folder.path("note.txt"))],
    ]
    let messages: [(String, Value)] = [
      ("send", ["feature": "relay", "action": "order", "args": ["request": request]]),
      ("ping", ["wait": true]),
    ]
    let input = messages.map {
      Value.object(["jsonrpc": "2.0", "id": 1, "method": .string($0), "params": $1]).json + "\n"
    }
    let options = ["--config", folder.path("config.yaml"), "--backend", "json", "--no-state"]
    _ = try await runProgram(
      [Project.product("facet"), "--record", folder.path("run.flow.yaml")] + options, input: input.joined())
    try folder.write("relay/main.py", "raise SystemExit('it must not run')")
    try folder.write(
      "run.flow.yaml", folder.read("run.flow.yaml") + "  - requested: {capability: files, times: 1}\n")
    let output = try await folder.runFacet(["test", "run.flow.yaml"])
    #expect(output.status == 0, "\(output.text)\(output.errorText)")
  }
}
