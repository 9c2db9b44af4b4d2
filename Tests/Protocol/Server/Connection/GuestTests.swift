import FacetProtocol
import FacetWireSupport
import Testing

struct GuestTests {
  private let owner: TestClient
  private let guest: TestClient

  init() async throws {
    owner = try await TestClient()
    guest = TestClient(on: owner.host)
  }

  @Test func itAnswersOnlyForTheInstancesThatItOpens() async throws {
    try await guest.call("initialize", ["handles": ["http"]])
    #expect(
      try await guest.send("fetch", ["url": "a"], to: "lab", wait: true)["reply"]?.string?.hasPrefix(
        "unavailable") == true)
    try await guest.call("open", ["plugin": "lab"])
    try await guest.send("fetch", ["url": "a"], to: "lab-1")
    #expect(try await guest.next("request")["params"]?["feature"] == "lab-1")
  }

  @Test func itsChangesMergeWhileItDoesNotRead() async throws {
    try await guest.call("subscribe", ["feature": "lab", "view": false])
    guest.isReading = false
    try await owner.send("fill", ["count": 1], to: "lab")
    for round in 0..<40 {
      let title = String(repeating: "\(round % 10)", count: 200_000)
      try await owner.send("rename", ["row": 0, "title": .string(title)], to: "lab")
    }
    #expect(guest.connection.outbox.size < 2 << 20)
    try await owner.send("rename", ["row": 0, "title": "last"], to: "lab")
    guest.isReading = true
    _ = try await guest.next { $0.json.contains("last") }
  }

  @Test func traceLinesThatItIsTooSlowForAreCounted() async throws {
    try await guest.call("trace")
    guest.isReading = false
    let line = String(repeating: "x", count: 100_000)
    for _ in 0..<50 {
      owner.host.workspace?.trace.log(line)
      try await owner.call("ping")
    }
    #expect(guest.connection.outbox.size < 2 << 20)
    guest.isReading = true
    _ = try await guest.next { $0["params"]?["line"]?.string?.contains("lines were dropped") == true }
  }

  @Test func whatItMayHoldIsLimited() async throws {
    guest.write(Value.array(Array(repeating: TestClient.request(0, "ping"), count: 101)).json)
    #expect(try await guest.next()["error"]?["message"] == "a batch may have at most 100 messages")
    for _ in 0..<100 { try await guest.call("open", ["plugin": "counter"]) }
    let opening = await #expect(throws: RPCError.self) { try await guest.call("open", ["plugin": "counter"]) }
    for _ in 0..<1_000 { _ = guest.start("sleep", ["seconds": 1_000]) }
    let waiting = await #expect(throws: RPCError.self) { try await guest.result(of: guest.start("cancel")) }
    #expect(opening?.cause.code == .tooLarge && waiting?.cause.code == .tooLarge)
  }
}
