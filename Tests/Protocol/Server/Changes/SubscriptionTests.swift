import FacetTestSupport
import FacetWireSupport
import FacetWorkspace
import Testing

struct SubscriptionTests {
  /// What a client holds of a feature. It checks that `seq` has no gap.
  private struct Mirror {
    var seq: Int
    var document: Value

    init(_ result: Value) throws {
      var members = try #require(result.object)
      seq = try #require(members["seq"]?.int)
      members["seq"] = nil
      document = .object(members)
    }

    mutating func apply(_ message: Value) throws {
      guard message["method"] == "changed" else { return }
      seq += 1
      #expect(message["params"]?["seq"]?.int == seq)
      document = try document.applying(patch: #require(message["params"]?["patch"]?.array))
    }
  }

  private func labWithAThousandRows() async throws -> TestClient {
    let client = try await TestClient()
    try await client.send("fill", ["count": 1_000], to: "lab")
    try await client.call("subscribe", ["feature": "lab"])
    return client
  }

  private func patch(_ client: TestClient) async throws -> [Value] {
    try #require(await client.next("changed")["params"]?["patch"]?.array)
  }

  @Test func aChangeIsWrittenBeforeTheAnswerAndOnlyWhileSubscribed() async throws {
    let client = try await TestClient()
    #expect(try await client.call("subscribe", ["feature": "counter", "view": false])["view"] == nil)
    for action in ["increment", "reset", "reset"] as [Value] {
      client.request("send", ["feature": "counter", "action": action])
    }
    client.request("unsubscribe", ["feature": "counter"])
    client.request("send", ["feature": "counter", "action": "increment"])
    #expect(try client.takeAll().map { $0["method"] ?? $0["id"] } == ["changed", 3, "changed", 4, 5, 6, 7])
  }

  @Test func changingOrMovingOneRowOfAThousandSendsThatRow() async throws {
    let client = try await labWithAThousandRows()
    try await client.send("rename", ["row": 7, "title": "new"], to: "lab")
    #expect(
      try await patch(client) == [
        ["op": "replace", "path": "/state/rows/7/title", "value": "new"],
        ["op": "replace", "path": "/view/children/7/props/text", "value": "new"],
      ])
    try await client.send("move", ["row": 3, "to": 40], to: "lab")
    #expect(
      try await patch(client) == [
        ["op": "move", "from": "/state/rows/3", "path": "/state/rows/40"],
        ["op": "move", "from": "/view/children/3", "path": "/view/children/40"],
      ])
  }

  @Test func aWindowThatScrollsByOneSendsOneRow() async throws {
    let client = try await labWithAThousandRows()
    try await client.call(
      "event", ["feature": "lab", "target": "rows", "type": "window", "value": ["start": 1, "count": 50]])
    let operations = try await patch(client)
    #expect(operations.map { $0["path"] } == ["/view/props/start", "/view/children/0", "/view/children/49"])
    #expect(operations.last?["value"]?["props"] == ["text": "row 50"])
  }

  @Test func aSubscriptionInABatchBeginsWithItsAnswer() async throws {
    let client = try await TestClient()
    let increment = TestClient.request(nil, "send", ["feature": "counter", "action": "increment"])
    client.write(Value.array([TestClient.request(9, "subscribe", ["feature": "counter"]), increment]).json)
    let result = try #require(await client.next().array?.first?["result"])
    #expect([result["seq"], result["state"]?["count"]] == [0, 1])
  }

  @Test func getAgreesWithThePatchesWhileATimerTicks() async throws {
    let client = try await TestClient()
    var mirror = try Mirror(await client.call("subscribe", ["feature": "counter"]))
    try await client.send("toggleAuto", to: "counter")
    while mirror.seq < 30 {
      try mirror.apply(await client.next("changed"))
      let id = client.request("get", ["feature": "counter"])
      var message = try await client.next()
      while message["id"] != id {
        try mirror.apply(message)
        message = try await client.next()
      }
      #expect(message["result"] == mirror.document)
    }
  }

  @Test func pastAMebibyteUnsentChangesMergeWithNoGap() async throws {
    let client = try await TestClient()
    try await client.send("fill", ["count": 2], to: "lab")
    var mirror = try Mirror(await client.call("subscribe", ["feature": "lab", "view": false]))
    client.isReading = false
    let filler = String(repeating: "x", count: 100_000)
    for round in 1...30 {
      client.request(
        "send", ["feature": "lab", "action": "rename", "args": ["row": 0, "title": "\(round)\(filler)"]])
    }
    #expect(client.connection.outbox.unsent.count < 1_200_000)

    client.isReading = true
    let messages = try client.takeAll()
    for message in messages { try mirror.apply(message) }
    #expect(mirror.seq == 12)
    #expect(mirror.document["state"]?["rows"]?.array?.first?["title"] == "30\(filler)")
    // The answers that the merged change stands for come after it.
    #expect(messages.suffix(20).map { $0["method"] ?? $0["id"] } == ["changed"] + (15...33).map(Value.int))
  }

  @Test func subscribingWhileBehindIsAnsweredBeforeItsChanges() async throws {
    let client = try await TestClient()
    try await client.send("fill", ["count": 1], to: "lab")
    try await client.call("subscribe", ["feature": "lab", "view": false])
    client.isReading = false
    for size in [1_100_000, 1] {
      try client.request(
        "send",
        [
          "feature": "lab", "action": "rename",
          "args": ["row": 0, "title": Value(encoding: String(repeating: "x", count: size))],
        ])
    }
    client.request("subscribe", ["feature": "counter"])
    client.request("send", ["feature": "counter", "action": "increment"])
    client.isReading = true
    #expect(
      try client.takeAll().map { $0["params"]?["feature"] ?? $0["id"] } == [
        "lab", 4, "lab", 5, 6, "counter", 7,
      ])
  }
}
