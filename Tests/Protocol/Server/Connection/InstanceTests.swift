import FacetLab
import FacetProtocol
import FacetTodo
import FacetWeather
import FacetWireSupport
import FacetWorkspace
import Testing

/// What an app in another language relies on.
struct InstanceTests {
  private let storage = MemoryStorage(["lab-1": ["number": 7]])

  /// Another run on the same storage.
  private func launch() throws -> TestClient {
    var factory = try WorkspaceFactory(
      config: "features: {lab-2: {plugin: lab}, todo: }", plugins: [.lab, .todo])
    factory.handlers = .storage(storage)
    return try TestClient(factory)
  }

  private func open(_ params: Value.Object = [:], on client: TestClient) async throws -> String {
    var params = params
    params["plugin"] = params["plugin"] ?? "lab"
    return try #require(await client.call("open", .object(params))["feature"]?.string)
  }

  private func recall(_ params: Value.Object, on client: TestClient) async throws -> Value? {
    try await client.send("recall", to: open(params, on: client), wait: true)["reply"]
  }

  @Test func storageFollowsTheKeyAndNotTheOrderOfOpening() async throws {
    let first = try launch()
    var snapshots: [Value] = []
    for (params, count) in [([:], 1), ([:], 2), (["key": "ada"], 3)] as [(Value.Object, Int)] {
      let id = try await open(params, on: first)
      try await first.send("store", ["count": .int(count)], to: id, wait: true)
      snapshots.append(try #require(await first.call("snapshot", ["feature": .string(id)])["snapshot"]))
    }

    let second = try launch()
    #expect(try await recall([:], on: second) == "nothing")
    #expect(try await recall(["snapshot": snapshots[1]], on: second) == "1")
    #expect(try await recall(["snapshot": snapshots[0]], on: second) == "0")
    #expect(try await recall(["key": "ada"], on: second) == "2")
    #expect(try await recall(["key": "ada", "snapshot": snapshots[0]], on: second) == "2")
    #expect(try await recall(["key": "lab-1"], on: second) == "7")
  }

  @Test(
    arguments: [
      ["key": ""], ["key": "a\nb"], ["key": 3], ["key": "lab-2"], ["feature": "todo"], ["feature": "a/b"],
    ] as [Value.Object])
  func aKeyOrAnIDThatCannotBeIsRefused(params: Value.Object) async throws {
    let client = try launch()
    await #expect(throws: RPCError.self) { try await open(params, on: client) }
  }

  @Test func storageRequestsAreMadeInTheOrderOfTheirEffects() async throws {
    let client = try await TestClient(handles: ["storage"])
    let id = try await open(["key": "ada", "feature": "mine"], on: client)
    try await client.send("store", ["count": 500], to: id)
    for number in 0..<500 {
      let params = try await client.next("request")["params"]
      try #require(params?["owner"] == "lab/ada" && params?["args"]?["value"] == .int(number))
    }
  }

  @Test func aSubscriberHasTheLatestSnapshot() async throws {
    let client = try launch()
    _ = try await open(["plugin": "todo", "feature": "mine", "key": "k"], on: client)
    let first = try await client.call(
      "subscribe", ["feature": "mine", "state": false, "view": false, "snapshot": true])
    #expect(first["snapshot"]?["key"] == "k")
    try await client.send("show", ["filter": "active"], to: "mine")
    #expect(
      try await client.next("changed")["params"]?["patch"] == [
        ["op": "replace", "path": "/snapshot/state/filter", "value": "active"]
      ])
  }

  @Test func aClientSendsWhatAViewCanAndNothingThatOnlyEffectsDo() async throws {
    let client = try TestClient(try WorkspaceFactory(config: "features: {weather: }", plugins: [.weather]))
    try await client.send("add", to: "weather")
    let typed: Value = ["placeSearch": ["id": 0, "action": ["queryChanged": ["_0": "B"]]]]
    try await client.send("screen", ["_0": typed], to: "weather")
    try await client.send("place", ["_0": "gone", "_1": ["fetch": [:]]], to: "weather")
    #expect(try await client.state(of: "weather")?.json.contains(#""query":"B""#) == true)

    let refused: [(String, Value)] = [
      ("warned", ["_0": "forged"]), ("place", ["_0": "gone", "_1": ["restored": [:]]]),
      ("place", ["_0": "gone", "_1": ["unknown": [:], "restored": [:]]]),
    ]
    for (action, arguments) in refused {
      let error = await #expect(throws: RPCError.self) {
        try await client.send(action, arguments, to: "weather")
      }
      #expect(error?.cause.code == .notFound)
    }
  }
}
