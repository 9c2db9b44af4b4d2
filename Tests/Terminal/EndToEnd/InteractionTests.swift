import FacetScreen
import FacetSystem
import FacetTerminalSupport
import FacetTestSupport
import Testing

struct InteractionTests {
  @Test func aKeyCostsOnlyTheCellsThatItChanges() async throws {
    let fixture = try await Fixture(columns: 200, rows: 50)
    try await fixture.press("+", toSee: "Count: 1")
    #expect(try await fixture.press("+", toSee: "Count: 2") == "\u{1B}[2;8H2")
  }

  @Test func aScrolledListCostsAboutTwoRows() async throws {
    let fixture = try await Fixture(page: "Reader", columns: 200, rows: 50)
    try await fixture.press(String(repeating: "\u{1B}[B", count: 100), toSee: "At 100;")
    #expect(try await fixture.press("\u{1B}[B", toSee: "At 101;").utf8.count <= 450)
    #expect(fixture.terminal.screen.rows.count { $0.contains("row ") } == 46)
    #expect(fixture.terminal.screen.scrolledOff == 0)
  }

  @Test func aBurstIsDrawnOnceWithNoKeyLostOrMisrouted() async throws {
    let fixture = try await Fixture()
    let burst = String(repeating: "+", count: 1000)
    #expect(try await fixture.press(burst, toSee: "Count: 1000").utf8.count < 30)
    try await fixture.press("+\u{E}\t+q\r\u{1B}1+", toSee: "Count: 1002")
    try await fixture.press("\u{E}", toSee: "submitted 1")
    #expect(fixture.terminal.screen.text.contains("+q"))
  }

  @Test func aPasteNeitherSubmitsNorQuits() async throws {
    let fixture = try await Fixture(page: "Reader")
    try await fixture.press("\u{1B}[200~q\u{1B}[201~\t\u{1B}[200~a\rq\u{1B}[201~!", toSee: "a q!")
    #expect(fixture.terminal.screen.text.contains("submitted 0"))
    #expect(fixture.terminal.screen.isCursorVisible)
    #expect(fixture.terminal.screen.cursor.y == fixture.terminal.screen.position(of: "a q!")?.y)
  }

  @Test func aPastePastTheLimitIsRefusedAloudAndNoneOfItRunsAsKeys() async throws {
    let fixture = try await Fixture()
    let paste = "\u{1B}[200~" + String(repeating: "q", count: 4 << 20 + 1) + "\u{1B}[201~"
    try await fixture.press(paste + "+", toSee: "Count: 1")
    try await fixture.terminal.see("the paste is larger than the limit of 4 MiB")
  }

  @Test func aLoneEscapeArrivesAfterSilence() async throws {
    let fixture = try await Fixture()
    try await fixture.press("?", toSee: "Keys")
    try await fixture.press("\u{1B}", toSee: "? help")
  }

  @Test func theMouseClicksAndIsFollowedOnlyWhileThatIsWanted() async throws {
    let fixture = try await Fixture()
    let terminal = fixture.terminal
    try await terminal.click("Increment")
    try await terminal.see("Count: 1")
    #expect(terminal.screen.mouseReports == .drags)
    try await fixture.press("m", toSee: "Point here")
    #expect(terminal.screen.mouseReports == .motion)
    let row = try #require(terminal.screen.position(of: "Point here")).y + 1
    try await fixture.press("\u{1B}[<35;4;\(row)M", toSee: "Note: over 3")
    try await terminal.send("m")
    try await terminal.wait(for: "motion to go unreported") { terminal.screen.mouseReports == .drags }
  }

  @Test func shrinkingToNothingAndBackGivesTheRightFrame() async throws {
    let fixture = try await Fixture()
    let terminal = fixture.terminal
    let first = terminal.screen.rows
    for (columns, rows, shown) in [(20, 5, "q quit"), (8, 1, "Count: 0"), (1, 1, "C")] {
      let start = terminal.output.count
      terminal.resize(columns: columns, rows: rows)
      try await terminal.wait(for: shown) {
        terminal.output.count > start && terminal.screen.text.contains(shown)
      }
    }
    terminal.resize(columns: 0, rows: 0)
    try await terminal.send("+")
    try #require(await eventually { fixture.savedCount == 1 })
    terminal.resize(columns: 80, rows: 24)
    let wanted = first.map { $0.replacing("Count: 0", with: "Count: 1") }
    try await terminal.wait(for: "the whole frame") { terminal.screen.rows == wanted }
    #expect(terminal.screen.scrolledOff == 0)
  }

  @Test func aTerminalOfUnknownSizeIsTakenToBeEightyByTwentyFour() async throws {
    let fixture = try await Fixture(columns: 0, rows: 0)
    #expect(fixture.terminal.screen.position(of: "quit") == Point(x: 75, y: 23))
  }

  @Test func withoutColorOrUTF8TheFocusStillShows() async throws {
    let fixture = try await Fixture(environment: ["NO_COLOR": "1", "LANG": "C"])
    let screen = fixture.terminal.screen
    let button = try #require(screen.position(of: "Increment"))
    #expect(screen[button.x, button.y].style.attributes.contains(.inverse))
    try await fixture.press("\u{10}", toSee: "Actions")
    #expect(fixture.terminal.output.allSatisfy { $0 < 0x80 })
    #expect(!fixture.terminal.outputText.contains(/\e\[([0-9]+;)*[349][0-8](;[0-9]+)*m/))
  }

  @Test func savingTheConfigReloadsItAndABrokenOneChangesNothing() async throws {
    let fixture = try await Fixture()
    try await fixture.press("+", toSee: "Count: 1")
    try FileSystem.write(Array("Renamed".utf8), to: fixture.folder.path("title.txt"))
    try await fixture.terminal.see("1 Renamed")
    try fixture.folder.write("title.txt", "")
    try await fixture.terminal.see("title.txt is empty")
    #expect(fixture.terminal.screen.text.contains("1 Renamed"))
    try fixture.folder.write("title.txt", "Mended")
    try await fixture.terminal.see("1 Mended")
    #expect(fixture.terminal.screen.text.contains("Count: 1"))
    #expect(!fixture.terminal.screen.text.contains("is empty"))
  }

  @Test func theJournalHearsTheSizeAndEachInput() async throws {
    let fixture = try await Fixture(files: ["journal.txt": ""])
    try await fixture.press("++", toSee: "Count: 2")
    let key = "input(FacetValues.ScreenInput.key(+), isSecret: false)\n"
    #expect(try fixture.folder.read("journal.txt") == "resize(columns: 80, rows: 24)\n" + key + key)
  }
}
