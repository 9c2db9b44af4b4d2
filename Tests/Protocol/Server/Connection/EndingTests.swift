import FacetWireSupport
import FacetWorkspace
import Testing

@testable import FacetProtocol

struct EndingTests {
  @Test func atTheEndOfInputAllIsAnsweredAndTheClientsRequestsFail() async throws {
    let client = try await TestClient(handles: ["http"])
    let (fetch, sleep) = (client.start("fetch", ["url": "a"]), client.start("sleep", ["seconds": 0.05]))
    client.connection.receive(Array(TestClient.request("last", "ping").json.utf8))
    #expect(try await client.finish() == 0)
    #expect(
      try await client.result(of: fetch) == [
        "reply": "unavailable: the client has closed its input, and cannot answer"
      ])
    #expect(try await client.result(of: sleep) == ["reply": "slept"])
    #expect(try await client.result(of: "last") == [:])
  }

  @Test func anEffectThatNobodyWaitsForStillEndsFirst() async throws {
    let client = try await TestClient()
    try await client.call("subscribe", ["feature": "lab"])
    try await client.send("sleep", ["seconds": 0.05], to: "lab")
    try await client.finish()
    #expect(
      try await client.next("changed")["params"]?["patch"] == [
        ["op": "add", "path": "/state/notes/0", "value": "slept"]
      ])
  }

  @Test func anEffectThatOutlastsItsGraceIsAnsweredWithAnError() async throws {
    let client = try await TestClient(grace: .milliseconds(10))
    let id = client.start("sleep", ["seconds": 1_000])
    #expect(try await client.finish() == 0)
    let error = await #expect(throws: RPCError.self) { try await client.result(of: id) }
    #expect(error?.cause.code == .timedOut)
  }

  @Test func aTimerDoesNotDelayTheEndAndStateIsSaved() async throws {
    let store = MemoryStateStore()
    var factory = try WorkspaceFactory.standard()
    factory.stateStore = store
    let client = try TestClient(factory, grace: .seconds(1_000))
    try await client.send("toggleAuto", to: "counter")
    try await client.send("add", ["title": "Milk"], to: "todo")
    #expect(try await client.finish() == 0)
    #expect(store.load(feature: "todo")?.state["items"]?.array?.first?["title"] == "Milk")
  }

  @Test func aFeatureMayEndTheSession() async throws {
    let client = try await TestClient()
    #expect(
      try await client.send("exit", ["status": 256], to: "lab", wait: true)["reply"]
        == "invalid: an exit status must be from 0 to 255, not 256")
    try await client.send("exit", ["status": 3], to: "lab", wait: true)
    #expect(try await client.next("exit")["params"] == ["status": 3, "output": "bye"])
    #expect(!client.connection.wantsInput)
    #expect(try await client.finish() == 3)
  }

  @Test func warningsAreHandedOn() async throws {
    var factory = try WorkspaceFactory.standard()
    factory.stateStore = MemoryStateStore(["counter": Snapshot(plugin: "todo", version: 1, state: [:])])
    let client = try TestClient(factory)
    try await client.call("ping")
    #expect(client.warnings.map { $0.hasPrefix("the saved state of 'counter' cannot be used") } == [true])
  }

  @Test func aWorkspaceThatCannotStartSaysSoAndFails() async throws {
    var factory = try WorkspaceFactory.standard()
    factory.plugins = []
    let client = try TestClient(factory)
    let error = await #expect(throws: RPCError.self) { try await client.call("ping") }
    #expect(error?.cause.message.hasPrefix("cannot start 'counter'") == true)
    await #expect(throws: FacetError.self) { try await client.finish() }
  }
}
