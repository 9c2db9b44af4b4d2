import FacetHeadless
import FacetPlanted
import FacetTestSupport
import Testing

@testable import FacetTodo

extension Todo: FeatureInvariants {
  /// Public, as `@testable` makes the feature count as public here.
  public func invariants(_ state: State) -> KeyValuePairs<String, Bool> {
    [
      "ids are distinct": Set(state.items.map(\.id)).count == state.items.count,
      "only an item that shows is edited": state.edit.map { edit in
        state.visibleItems.contains { $0.id == edit.id }
      } ?? true,
    ]
  }
}

struct SwiftCallTests {
  @Test func nothingBreaksTheList() async throws {
    try await FlowRunner(plugins: [.todo]).explore(seed: 1, steps: 500)
  }

  @Test func aFindingIsThrownWithItsFlowWhichIsTheOneThatTheCommandWrites() async throws {
    let (folder, runner) = (try TemporaryFolder(), FlowRunner(plugins: Plugin.planted(isMended: false)))
    let error = await #expect(throws: FacetError.self) {
      try await runner.explore(plantedFlow("feed"), seed: 3)
    }
    _ = try await folder.runPlanted("explore", plantedFlow("feed"), "--seed", "3", "--steps", "2000")
    let lines = try folder.read("found.flow.yaml").split(separator: "\n").map { "  " + $0 }
    #expect(error?.message.hasSuffix(lines.joined(separator: "\n")) == true, "\(error?.message ?? "")")
    #expect(try await runner.run([folder.path("found.flow.yaml")]).map(\.hasPassed) == [false])
  }

  @Test func aFindingIsWrittenWhereTheCallerAsks() async throws {
    let (folder, runner) = (try TemporaryFolder(), FlowRunner(plugins: Plugin.planted(isMended: false)))
    await #expect(throws: FacetError.self) {
      try await runner.explore(plantedFlow("feed"), seed: 3, writingTo: folder.path("feed.flow.yaml"))
    }
    #expect(try await runner.run([folder.path("feed.flow.yaml")]).map(\.hasPassed) == [false])
  }
}
