import FacetCapabilities
import FacetKernel
import Testing

/// The example of saved state in docs/features.md.
private struct Library: Model {
  struct Book: Restorable, Equatable {
    var title: String
    var stars = 3  // added later
    static let defaults = Book(title: "")
  }

  struct State: Codable, Equatable {
    var books: [Book] = []  // once called "shelf"
    var goal = 12  // added later
    @Transient var isLoading = false
  }

  var migrations: [Migration] {
    [Migration { fields in fields["books"] = fields["shelf"] }]
  }

  let initialState = State()

  func update(_ state: inout State, _ action: Never) -> Effect<Never> {}
}

struct UpgradeTests {
  @Test func stateFromAnOlderBuildOpens() throws {
    let installation = try Installation()
    let old = Snapshot(plugin: "library", version: 1, state: ["shelf": [["title": "Emma"]]])
    try StateDatabase(directory: installation.folder.path("state")).save(["library": old])
    let saved = try #require(
      try StateDatabase(directory: installation.folder.path("state")).load(feature: "library"))
    #expect(try Library().restore(saved).state == .init(books: [.init(title: "Emma", stars: 3)], goal: 12))
  }
}
