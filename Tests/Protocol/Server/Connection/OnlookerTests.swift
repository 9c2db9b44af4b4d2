import FacetCounter
import FacetLab
import FacetProtocol
import FacetWireSupport
import Testing

struct OnlookerTests {
  private let owner: TestClient
  private let onlooker: TestClient

  init() async throws {
    var factory = try WorkspaceFactory(
      config: "{features: {lab: {title: For hunter2}, counter: }, pages: [{title: Wall, layout: lab}]}",
      plugins: [.counter, .lab])
    factory.configuration.secrets = ["hunter2"]
    owner = try TestClient(factory)
    onlooker = TestClient(on: owner.host, as: .tab(of: Person(name: "wall", access: .watch)))
    try await owner.send("fill", ["count": 1], to: "lab")
  }

  @Test func aFeatureOnNoPageDoesNotExistForIt() async throws {
    let error = await #expect(throws: RPCError.self) {
      try await onlooker.call("subscribe", ["feature": "counter"])
    }
    #expect(error?.cause.code == .notFound)
    let shown = try await onlooker.call("show").json
    #expect(shown.contains("For ***") && !shown.contains("counter") && !shown.contains("hunter2"))
  }

  @Test func itsViewsHaveNoCredential() async throws {
    try await owner.send("rename", ["row": 0, "title": "refused hunter2"], to: "lab")
    let parameters: Value = ["feature": "lab", "state": false]
    #expect(try await owner.call("subscribe", parameters).json.contains("refused hunter2"))
    #expect(try await onlooker.call("subscribe", parameters).json.contains("refused ***"))
  }

  @Test func aSecretThatIsLearnedLaterIsMaskedInAViewThatHasNotChanged() async throws {
    try await owner.send("rename", ["row": 0, "title": "refused swordfish"], to: "lab")
    let parameters: Value = ["feature": "lab", "state": false]
    #expect(try await onlooker.call("subscribe", parameters).json.contains("refused swordfish"))
    owner.host.workspace?.secrets.add(["swordfish"])
    #expect(try await onlooker.call("subscribe", parameters).json.contains("refused ***"))
  }

  @Test func aSmallBatchCannotAskForAnswersWithoutEnd() async throws {
    try await owner.send(
      "rename", ["row": 0, "title": .string(String(repeating: "x", count: 1 << 20))], to: "lab")
    let request = TestClient.request(0, "subscribe", ["feature": "lab", "state": false])
    onlooker.write(Value.array(Array(repeating: request, count: 6)).json)
    #expect(try await onlooker.next()["error"]?["message"] == "a batch may have at most 5 messages")
    onlooker.write(Value.array(Array(repeating: request, count: 5)).json)
    let answers = try await onlooker.next().array ?? []
    #expect(answers.count == 5 && answers.count { $0["result"] != nil } == 4)
    #expect(answers.last?["error"]?["message"] == "a batch's answers may take at most 4 MiB")
  }
}
