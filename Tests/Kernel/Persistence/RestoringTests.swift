import FacetKernel
import FacetTestSupport
import Testing

struct RestoringTests {
  private enum Mode: Codable, Equatable {
    case viewing
    case editing(line: Int)
  }

  private struct Item: Restorable, Equatable {
    var title: String
    var priority = 3
    static let defaults = Item(title: "")
  }

  private struct Note: Codable, Equatable {
    var text: String
    @Transient var isOpen = false
  }

  private struct State: Codable, Equatable {
    var count = 7
    var name: String? = "default"
    var flags = ["on": true]
    var mode = Mode.viewing
    var items: [Item] = []
    var notes: [Note] = []
    var lines = ChunkedArray<String>()
    @Transient var status = "fresh"
  }

  private var model = Sketch<State, Int>(State()) { _, _ in .none }

  private func restore(_ state: Value, version: Int = 1) throws -> State {
    let restored = try model.restore(Snapshot(plugin: "test", version: version, state: state))
    #expect(restored.repairs == nil)
    return restored.state
  }

  @Test func whatWasClearedRemovedOrSwitchedStaysSo() throws {
    let state = State(count: 1, name: nil, flags: [:], mode: .editing(line: 2))
    #expect(try model.restore(model.snapshot(of: state, plugin: "test")) == (state, nil))
  }

  @Test func transientFieldsAndLongListsAreShownButNotSaved() throws {
    let state = State(notes: [Note(text: "a", isOpen: true)], lines: ["x", "y"], status: "busy")
    let shown = try Value(encoding: state)
    #expect([shown["status"], shown["lines"]] == ["busy", ["count": 2]])
    let snapshot = try model.snapshot(of: state, plugin: "test")
    #expect(
      [snapshot.state["status"], snapshot.state["lines"], snapshot.state["notes"]] == [
        nil, nil, [["text": "a"]],
      ])
    #expect(try model.restore(snapshot) == (State(notes: [Note(text: "a")]), nil))
  }

  @Test func fieldsAddedLaterGetTheirDefaults() throws {
    #expect(
      try restore(["count": 1, "items": [["title": "a"]]]) == State(count: 1, items: [Item(title: "a")]))
  }

  @Test mutating func migrationsRunFromTheSavedVersionOn() throws {
    model.migrations = [
      Migration { $0["total"] = $0["sum"] },
      Migration { $0["count"] = .int(try $0["total"]?.decoded(as: Int.self) ?? 0) },
    ]
    #expect(try model.snapshot(of: State(), plugin: "test").version == 3)
    #expect(try restore(["sum": 1], version: 1).count == 1)
    #expect(try restore(["sum": 1, "total": 2], version: 2).count == 2)
    #expect(try restore(["total": 2, "count": 3], version: 3).count == 3)
    #expect(throws: FacetError(.invalid, "it has version 4, and this build reads up to 3")) {
      try restore([:], version: 4)
    }
    let failure = #expect(throws: FacetError.self) { try restore(["total": "x"], version: 2) }
    #expect(failure?.message.hasPrefix("the migration from version 2 failed: expected") == true)
  }
}
