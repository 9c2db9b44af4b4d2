import FacetWireSupport
import FacetWorkspace
import Testing

struct ClientCallTests {
  @Test func aSendThatWaitsForTheClientDoesNotDeadlock() async throws {
    let client = try await TestClient(handles: ["http"])
    let id = client.start("fetch", ["url": "stub:a"])
    let request = try await client.next("request")
    #expect(
      request["params"] == [
        "feature": "lab", "capability": "http", "operation": "send",
        "args": ["method": "GET", "url": "stub:a", "headers": [:], "body": .null],
      ])
    client.answer(request, "result", ["status": 200, "bodyBase64": "aGk="])
    #expect(try await client.result(of: id) == ["reply": "hi"])
  }

  @Test func theClientsErrorReachesTheFeature() async throws {
    let client = try await TestClient(handles: ["http"])
    let id = client.start("fetch", ["url": "a"])
    client.answer(
      try await client.next("request"), "error",
      ["code": 1, "message": "offline", "data": ["code": "unavailable"]])
    #expect(try await client.result(of: id) == ["reply": "unavailable: offline"])
  }

  @Test func aSecondOrLateAnswerIsDroppedAndIDsAreNotReused() async throws {
    let client = try await TestClient(handles: ["http"])
    var id = client.start("fetch", ["url": "a"])
    let answered = try await client.next("request")
    client.answer(answered, "result", ["body": "first"])
    _ = try await client.result(of: id)

    _ = client.start("fetch", ["url": "b"])
    let cancelled = try await client.next("request")
    try await client.send("cancel", to: "lab")
    #expect(try await client.next("cancel")["params"]?["id"] == cancelled["id"])

    id = client.start("fetch", ["url": "c"])
    let open = try await client.next("request")
    for request in [answered, cancelled] { client.answer(request, "result", ["body": "stray"]) }
    client.answer(open, "result", ["body": "last"])
    _ = try await client.result(of: id)
    #expect([answered, cancelled, open].map { $0["id"] } == [1, 2, 3])
    #expect(try await client.state(of: "lab")?["notes"] == ["first", "last"])
  }

  @Test func aStreamsItemsArriveInOrderUntilItIsAnswered() async throws {
    let client = try await TestClient(handles: ["files"])
    let id = client.start("follow", ["path": "log"])
    let request = try await client.next("request")
    let pieces = (0..<100).map { Value.string("piece \($0)") }
    for piece in pieces {
      client.write(
        TestClient.request(nil, "item", ["id": request["id"] ?? .null, "value": ["data": piece]]).json)
    }
    client.answer(request, "result", .null)
    _ = try await client.result(of: id)
    #expect(try await client.state(of: "lab")?["notes"] == .array(pieces + ["ended"]))
  }

  @Test func aHostRequestThatNeedsATerminalIsUnavailable() async throws {
    let reply = try await TestClient().send("copy", to: "lab", wait: true)["reply"]
    #expect(reply == "unavailable: nothing here answers the host request 'copy'")
  }
}
