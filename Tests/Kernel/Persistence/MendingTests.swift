import FacetKernel
import FacetTestSupport
import Testing

private enum Shelf: String, Codable { case unread, read }

private struct Book: Codable, Equatable {
  var id: Int
  var title = ""
  var shelf = Shelf.unread
  var note: String?
}

/// Reads the form that it had before, by itself.
private struct Size: Codable, Equatable {
  var width: Int

  init(width: Int) { self.width = width }

  init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: Names.self)
    width = try (try? fields.decode(Int.self, forKey: .width)) ?? fields.decode(Int.self, forKey: .w)
  }

  private enum Names: CodingKey { case width, w }
}

private struct Reader: Model {
  struct State: Codable, Equatable {
    var page: Int
    var zoom = 100
    @Transient var status = "ready"
  }

  let initialState = State(page: 0)

  func update(_ state: inout State, _ action: Int) -> Effect<Int> { .none }
}

private struct Library: Model {
  enum Screen: Codable, Equatable { case reader(Reader.State) }

  struct State: Codable, Equatable {
    var goal = 12
    var books: [Book] = []
    var byName: [String: Book] = [:]
    var sizes: [Size] = []
    var path = ScreenStack<Screen>()
  }

  let initialState = State()
  var migrations: [Migration] = []

  var children: [ChildLink<State, ScreenAction<Screen>>] {
    [
      Screens<Self, Screen>(\.path, action: { $0 }) { screen in
        switch screen {
        case .reader(let state): .feature(Reader(), state, as: Screen.reader, title: "")
        }
      }
    ]
  }

  func update(_ state: inout State, _ action: ScreenAction<Screen>) -> Effect<ScreenAction<Screen>> { .none }
}

struct MendingTests {
  private func restore(_ state: Value) throws -> (state: Library.State, repairs: String?) {
    try Library().restore(Snapshot(plugin: "", version: 1, state: state))
  }

  private func path(_ screens: Value...) -> Value {
    ["nextID": 9, "entries": .array(screens.enumerated().map { ["id": .int($0), "screen": $1] })]
  }

  @Test func aFieldAddedToAScreenHasItsDefaultAndNothingIsSaid() throws {
    let (state, repairs) = try restore(["path": path(["reader": ["_0": ["page": 7]]])])
    #expect(state.path.top?.screen == .reader(.init(page: 7, zoom: 100, status: "ready")) && repairs == nil)
  }

  @Test func aFieldAddedToAPlainStructIsBlankAndThatIsSaid() throws {
    let (state, repairs) = try restore(["goal": 3, "books": [["id": 1, "shelf": "read"]]])
    #expect(state == .init(goal: 3, books: [Book(id: 1, shelf: .read)]))
    #expect(repairs == "'books[0].title' is missing, and so is blank")
  }

  @Test func idsThatWereAddedAreDistinct() throws {
    let books = try restore(["books": [["title": "a"], ["title": "b"]]]).state.books
    #expect(books.map(\.title) == ["a", "b"] && books[0].id != books[1].id)
  }

  @Test func whatCannotBeReadCostsOnlyItself() throws {
    let (state, repairs) = try restore([
      "goal": "many", "byName": ["a": ["id": 1, "title": "A", "shelf": "read"], "b": 5],
      "books": [
        ["id": 1, "title": 5, "shelf": "read", "note": 5], ["id": "x"],
        ["id": 3, "title": "C", "shelf": "lent"],
      ],
      "path": path(["reader": ["_0": ["page": 2, "zoom": "wide"]]], ["gone": [:]]),
    ])
    #expect(state.goal == 12 && state.books == [Book(id: 1, shelf: .read), Book(id: 3, title: "C")])
    #expect(state.byName == ["a": Book(id: 1, title: "A", shelf: .read)])
    #expect(state.path.entries.map(\.screen) == [.reader(.init(page: 2))])
    #expect(repairs?.hasPrefix("'goal': expected") == true && repairs?.hasSuffix("; and 5 more") == true)
  }

  @Test func aTypeThatReadsItsOldFormGetsItsOwnWayBesideWhatIsMended() throws {
    #expect(try restore(["goal": "many", "sizes": [["w": 4]]]).state.sizes == [Size(width: 4)])
  }

  @Test(arguments: 0..<50 as Range<UInt64>)
  func damageToOneFieldLeavesAllOtherBooksAsTheyWere(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let books = (0..<8).map { Book(id: $0, title: "t\($0)", shelf: .read, note: "n") }
    var saved = try books.map { try #require(try Value(encoding: $0).object) }
    let (index, field) = (
      Int.random(in: 0..<8, using: &random), ["id", "title", "shelf", "note"][Int(seed % 4)]
    )
    saved[index][field] = [[1], ["a": 1], true, 0.5].randomElement(using: &random)
    let (state, repairs) = try restore(["books": .array(saved.map(Value.object))])
    #expect(state.books.filter { $0.id != index } == books.filter { $0.id != index })
    #expect(
      state.books.count == (field == "id" ? 7 : 8) && repairs?.hasPrefix("'books[\(index)].\(field)'") == true
    )
  }

  /// The text is a frozen sample of what `savedState()` writes.
  @Test func aBareStoreSavesRestoresAndMigrates() throws {
    let saved =
      #"{"version":1,"state":{"goal":5,"books":[],"byName":{},"sizes":[],"path":{"entries":[],"nextID":0}}}"#
    #expect(try Store(Library(), state: .init(goal: 5)).savedState() == Data(saved.utf8))
    let later = Library(migrations: [Migration { $0["goal"] = .int(2 * ($0["goal"]?.int ?? 0)) }])
    let store = try Store(later, restoring: Data(saved.utf8))
    #expect(try store.state.goal == 10 && Store(later, restoring: store.savedState()).state.goal == 10)
    #expect(throws: FacetError.self) { try Store(Library(), restoring: store.savedState()) }
    #expect(throws: FacetError.self) { try Store(Library(), restoring: Data("{".utf8)) }
  }

  @Test func aBareStoreReportsWhatItMended() throws {
    let reports = Locked<[String]>([])
    let world = World { report in reports.withLock { $0.append(report) } }
    let store = try Store(
      Library(), restoring: Data(#"{"version":1,"state":{"goal":[]}}"#.utf8), world: world)
    #expect(store.state.goal == 12 && reports.current.count == 1 && reports.current[0].contains("'goal'"))
  }
}
