import FacetLab
import FacetProtocol
import FacetWireSupport
import FacetWorkspace
import Testing

struct MethodTests {
  @Test(
    arguments: [
      ("sned", [:], -32601, "unknown method 'sned'; did you mean 'send'?"),
      ("get", [:], -32602, "'feature' is missing from 'params'"),
      ("get", ["counter"], -32602, "'params' must be an object, not a list"),
      ("get", ["feature": "countr"], -32602, "unknown feature 'countr'; did you mean 'counter'?"),
      ("send", ["feature": "counter", "action": "tick"], -32602, "unknown action 'tick' for counter"),
      (
        "send", ["feature": "counter", "action": "set"], -32602, "bad arguments for 'set': 'value' is missing"
      ),
      (
        "send", ["feature": "counter", "action": "set", "args": ["value": 1.5]], -32602,
        "bad arguments for 'set'"
      ),
      (
        "event", ["feature": "counter", "target": "x", "type": "press"], -32602,
        "there is no node with the id 'x'"
      ),
      ("open", ["plugin": "counter", "settings": ["step": 0]], -32602, "at least 1"),
      (
        "open", ["plugin": "counter", "snapshot": 3], -32602,
        "'snapshot' must be as the method 'snapshot' gave it"
      ),
      ("samples", ["feature": "counter", "count": -1], -32602, "'count' must be from 0 to 1000, not -1"),
      ("initialize", ["protocol": 2], -32602, "protocol 2 is not supported"),
      ("initialize", ["handles": ["http"]], -32600, "make 'initialize' the first message"),
    ] as [(String, Value, Int, String)])
  func aMistakeIsNamedAndTheStreamGoesOn(method: String, params: Value, code: Int, cause: String) async throws
  {
    let client = try await TestClient()
    let error = try await #require(throws: RPCError.self) { try await client.call(method, params) }
    #expect(error.code.rawValue == code)
    #expect(error.cause.message.contains(cause))
    #expect(try await client.state(of: "counter")?["count"] == 0)
  }

  @Test(arguments: [
    ("{", -32700), ("[]", -32600), ("7", -32600), (String(repeating: "[", count: 300), -32700),
  ])
  func aLineThatIsNoRequestGetsAnErrorWithNoID(line: String, code: Int) async throws {
    let client = try TestClient(try .standard())
    client.write(line)
    let answer = try await client.next()
    #expect([answer["id"], answer["error"]?["code"]] == [.null, .int(code)])
    // It did not count as the first message.
    #expect(try await client.call("initialize", ["handles": ["http"]])["protocol"] == 1)
  }

  @Test func aLinePastTheLimitGetsOneError() async throws {
    let client = try await TestClient()
    for _ in 0..<20 { client.connection.receive([UInt8](repeating: 0x20, count: 1 << 20)) }
    client.write("rest")
    #expect(
      try client.takeAll().map { $0["error"]?["message"] } == ["the line is longer than the limit of 16 MiB"])
    #expect(try await client.call("ping") == [:])
  }

  @Test func notificationsAreAppliedAndNeverAnswered() async throws {
    let client = try await TestClient()
    let increment = TestClient.request(nil, "send", ["feature": "counter", "action": "increment"])
    for line in [increment, TestClient.request(nil, "nonsense"), [increment, increment]] {
      client.write(line.json)
    }
    #expect(try client.takeAll().isEmpty)
    #expect(try await client.state(of: "counter")?["count"] == 3)
  }

  @Test func aBatchIsAnsweredAsOneInOrderWhileReadingGoesOn() async throws {
    let client = try await TestClient(handles: ["http"])
    let fetch: Value = ["feature": "lab", "action": "fetch", "args": ["url": "a"], "wait": true]
    client.write(
      Value.array([TestClient.request("a", "send", fetch), 1, TestClient.request("b", "ping")]).json)
    let request = try await client.next("request")
    try await client.call("ping")
    #expect(client.unread.isEmpty)
    client.answer(request, "result", ["body": "page"])
    let answers = try #require(await client.next().array)
    #expect(answers.map { $0["id"] } == ["a", .null, "b"])
    #expect(answers.map { $0["result"] ?? $0["error"]?["code"] } == [["reply": "page"], -32600, [:]])
  }

  @Test func sixtyFourBitIntegersStayExact() async throws {
    let client = try await TestClient()
    client.write(
      TestClient.request(
        .uint(.max), "send", ["feature": "counter", "action": "set", "args": ["value": .int(.max - 1)]]
      ).json)
    #expect(try await client.next()["id"]?.json == "18446744073709551615")
    #expect(try await client.state(of: "counter")?["count"]?.json == "9223372036854775806")
  }

  @Test func anOpenedInstanceIsApartAndComesBackFromItsSnapshot() async throws {
    let client = try await TestClient()
    let first = try #require(
      await client.call("open", ["plugin": "counter", "settings": ["step": 5, "interval": 0.5]])["feature"]?
        .string)
    try await client.send("increment", to: first)
    let snapshot = try #require(await client.call("snapshot", ["feature": .string(first)])["snapshot"])
    try await client.call("close", ["feature": .string(first)])
    await #expect(throws: RPCError.self) { try await client.state(of: first) }

    let second = try #require(
      await client.call("open", ["plugin": "counter", "snapshot": snapshot])["feature"]?.string)
    #expect(second != first)
    #expect(try await client.state(of: second)?["count"] == 5)
    #expect(try await client.state(of: "counter")?["count"] == 0)
  }

  @Test func closingAFeatureEndsWhatWaitsForIt() async throws {
    let client = try await TestClient()
    let id = client.start("sleep", ["seconds": 1_000])
    try await client.call("close", ["feature": "lab"])
    #expect(try await client.result(of: id) == [:])
  }

  @Test func describeGivesSchemasOfSettingsStateAndPublicActions() async throws {
    let description = try await TestClient().call("describe", ["feature": "counter"])
    #expect(
      description["settings"]?["properties"]?["step"] == [
        "type": "integer", "description": "How much one press adds.", "default": 1, "minimum": 1,
      ])
    #expect(description["state"]?["properties"]?["count"] == ["type": "integer"])
    #expect(description["actions"]?["set"]?["required"] == ["value"])
    #expect(description["actions"]?["fullName"]?["returns"] == ["type": "string"])
    #expect(description["actions"]?["tick"] == nil)
  }

  @Test func samplesAreDistinctStates() async throws {
    let samples = try #require(await TestClient().call("samples", ["feature": "counter", "count": 4]).array)
    #expect(Set(samples).count == 4)
    #expect(samples.allSatisfy { $0["count"]?.int != nil })
  }

  @Test func inputsReachTheJournal() async throws {
    struct Notebook: Journal {
      let entries = Locked<[String]>([])

      func prepare(_ options: inout Workspace.Options) {}
      func begin(_ workspace: Viewer) {}
      func didAct(in workspace: Viewer, wasRefused: Bool) {}
      func noteEnding(screen: [String], status: Int32?) {}
      func conclude(_ workspace: Viewer) { entries.withLock { $0.append("end") } }

      func willAct(on entry: JournalEntry, in workspace: Viewer) {
        if case .send(_, let action, _, _) = entry { entries.withLock { $0.append(action) } }
        if case .event(_, let event) = entry { entries.withLock { $0.append(event.target) } }
      }
    }
    let notebook = Notebook()
    var factory = try WorkspaceFactory.standard()
    factory.journal = notebook
    let client = try TestClient(factory)
    try await client.send("reset", to: "counter")
    try await client.call("event", ["feature": "counter", "target": "decrement", "type": "press"])
    try await client.finish()
    #expect(notebook.entries.current == ["reset", "decrement", "end"])
  }
}
