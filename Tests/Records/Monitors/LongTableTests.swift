import Testing

@testable import FacetCommand
@testable import FacetRecords
@testable import FacetTesting

/// What keeps a key quick however long the table is.
struct LongTableTests {
  private static let count = 50_000
  private let command = Command(settings: .init(run: ["rows"], format: .csv, key: "id"))

  private func loaded() throws -> TestStore<Command> {
    let store = TestStore(command, isLenient: true)
    let text = "id,size\n" + (0..<Self.count).map { "r\($0),\(Self.count - $0)\n" }.joined()
    try store.world.take(Program.self).answer(Program.Output(stdout: Array(text.utf8)))
    return store
  }

  @Test func anUpdateNeverWalksTheRowsAndTheStateNeverHoldsThem() throws {
    let store = try loaded()
    var state = store.state
    let listing = state.cursor.listing
    #expect(listing.value?.count == Self.count)
    for action in [MonitorAction.select(key: "r40000"), .sort(column: nil), .reverse, .filter(text: "r4000")]
    {
      _ = command.update(&state, action)
      #expect(state.cursor.listing == listing && state.cursor.row?["id"] == "r40000")
    }
    #expect(try Value(encoding: state).json.utf8.count < 1_000)

    // Their effects do, and the cursor keeps its row.
    for action in [
      MonitorAction.select(key: "r40000"), .filter(text: "r4000"), .sort(column: nil), .sort(column: nil),
    ] {
      store.send(action)
    }
    #expect(
      store.state.cursor.listing.value?.count == 11 && store.state.cursor.position == 9
        && store.state.cursor.row?["id"] == "r40000")
  }

  @Test func aPrintedTableNeedsNoKeyToBeLong() throws {
    let store = TestStore(Command(settings: .init(run: ["rows"], show: .table)), isLenient: true)
    let text = "ID\tSIZE\n" + (0..<3_000).map { "r\($0)\t1\n" }.joined()
    try store.world.take(Program.self).answer(Program.Output(stdout: Array(text.utf8)))
    store.send(.select(key: "r2999 1"))
    #expect(store.state.cursor.position == 2_999 && store.state.findings.omittedLines == 0)
    #expect(store.state.findings.output?.split(separator: "\n").count == Excerpt.lineLimit)
  }
}
