import FacetLab
import FacetProtocol
import FacetWeather
import FacetWireSupport
import Testing

struct WaitingTests {
  @Test(arguments: ["get", "ping"]) func aRequestThatWaitsIsAnsweredOnceTheWorkspaceIsAtRest(method: String)
    async throws
  {
    let client = try await TestClient(handles: ["http"])
    _ = client.start("fetch", ["url": "a"])
    let waiting = client.request(method, ["feature": "lab", "wait": true])
    let request = try await client.next("request")
    try await client.call("ping")
    #expect(try !client.takeAll().contains { $0["id"] == waiting })
    client.answer(request, "result", ["status": 200, "body": "loaded"])
    #expect(try await client.result(of: waiting)["state"]?["notes"] == (method == "get" ? ["loaded"] : nil))
  }

  @Test func itWaitsForAllThatAStartingFeatureAsksInTurn() async throws {
    var factory = try WorkspaceFactory(config: "features: {weather: {}}", plugins: [.weather])
    factory.handlers = .storage(MemoryStorage())
    factory.handlers.register(Location.Current.self) { _, _ in
      try await Task.sleep(for: .milliseconds(20))
      return Location(latitude: 1, longitude: 2)
    }
    factory.handlers.register(HTTP.self) { _, _ in
      try await Task.sleep(for: .milliseconds(20))
      throw FacetError(.failed, "it was asked")
    }
    let client = try TestClient(factory)
    #expect(try await client.call("get", ["feature": "weather", "wait": true]).json.contains("it was asked"))
  }

  @Test func itDoesNotWaitForATimer() async throws {
    let client = try await TestClient()
    try await client.send("sleep", ["seconds": 1_000], to: "lab")
    try await client.call("ping", ["wait": true])
    #expect(client.host.isAtRest)
  }

  @Test func aSubscriptionCanLeaveTheStateOut() async throws {
    let client = try await TestClient()
    let result = try await client.call("subscribe", ["feature": "lab", "state": false])
    #expect(result.object?.keys.sorted() == ["seq", "view"])
    try await client.send("fill", ["count": 1], to: "lab")
    let paths = try await client.next("changed")["params"]?["patch"]?.array?.compactMap { $0["path"]?.string }
    #expect(paths?.isEmpty == false && paths?.allSatisfy { $0.hasPrefix("/view/") } == true)
    #expect(try await client.state(of: "lab")?["rows"]?.array?.count == 1)
  }
}
