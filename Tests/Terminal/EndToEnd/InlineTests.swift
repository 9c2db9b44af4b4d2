import FacetScreen
import FacetSystem
import FacetTerminalSupport
import FacetTestSupport
import Testing

/// Each test runs with the cursor hidden on the frame's first row, and with it on the focused button.
struct InlineTests {
  private static let cursors = [[:], ["FOCUS_CURSOR": "1"]]
  private let earlier = (1...15).map(String.init)

  /// Runs seven rows high on a screen of twelve, which fifteen lines have filled.
  private func start(_ script: String, _ environment: [String: String]) async throws -> Fixture {
    try await Fixture(
      script: "seq 15; " + script, rows: 12, environment: environment.merging(["INLINE": "7"]) { $1 })
  }

  private func end(_ fixture: Fixture, with keys: String) async throws -> [String] {
    try await fixture.terminal.send(keys)
    _ = try await fixture.terminal.exitStatus()
    #expect(fixture.terminal.isRestored)
    return fixture.terminal.screen.history
  }

  @Test(arguments: cursors)
  func itMakesRoomAtTheBottomAndLeavesOnlyItsAnswer(cursor: [String: String]) async throws {
    let fixture = try await start(#"printf 'Which? '; answer=$("$0"); echo "got $answer""#, cursor)
    let screen = fixture.terminal.screen
    #expect(!screen.isOnAlternateScreen && screen.position(of: "Count: 0")?.y == 6)
    #expect(screen.history.count == 16 + 7 && screen.history.starts(with: earlier + ["Which?"]))
    #expect(try await end(fixture, with: "+x") == earlier + ["Which?", "got the result"])
  }

  @Test(arguments: cursors)
  func theLastFrameCanStayAboveTheResult(cursor: [String: String]) async throws {
    let fixture = try await start(#""$0""#, cursor.merging(["KEEP_FRAME": "1"]) { $1 })
    let history = try await end(fixture, with: "++x")
    #expect(history.starts(with: earlier) && history.count == 15 + 7 + 1)
    #expect(history[16].contains("Count: 2") && history.last == "the result")
  }

  @Test(arguments: cursors)
  func resizingLosesNoLineAndLeavesNoOldFrame(cursor: [String: String]) async throws {
    let fixture = try await start(#""$0""#, cursor)
    let terminal = fixture.terminal
    for (count, (columns, rows)) in zip(1..., [(40, 12), (90, 20), (60, 9)]) {
      terminal.resize(columns: columns, rows: rows)
      try await fixture.press("+", toSee: "Count: \(count)")
      try await terminal.wait(for: "the new width") {
        terminal.screen.position(of: "q quit")?.x == columns - 7
      }
      #expect(terminal.screen.history.count == 15 + 7)
    }
    #expect(try await end(fixture, with: "q") == earlier)
  }

  @Test func aLowerScreenGetsAllOfItsRows() async throws {
    let fixture = try await Fixture(script: #"seq 15; "$0""#, rows: 6, environment: ["INLINE": "50"])
    #expect(fixture.terminal.screen.scrollback == earlier)
    #expect(try await end(fixture, with: "q") == earlier)
  }

  @Test(arguments: cursors, ["t", "T"])
  func aCrashTakesTheFramesPlace(cursor: [String: String], key: String) async throws {
    let history = try await end(start(#""$0""#, cursor), with: key)
    #expect(
      history.starts(with: earlier) && !history.contains { $0.contains("Count:") || $0.contains("Reader") })
    #expect(history.contains { $0.hasPrefix("error: the feature 'rogue' crashed") })
  }

  @Test(arguments: cursors)
  func itComesBackBelowWhatAnEditorOrTheShellPrinted(cursor: [String: String]) async throws {
    let environment = cursor.merging(["EDITOR": "printf edited; echo new >"]) { $1 }
    let fixture = try await start(
      #"set -m; "$0" 2>/dev/null; echo stopped; read; fg >/dev/null"#, environment)
    try await fixture.press("e", toSee: "Note: new")
    try await fixture.press("\u{1A}", toSee: "stopped")
    #expect(fixture.terminal.isRestored && !fixture.terminal.screen.text.contains("Count"))
    try await fixture.press("\r", toSee: "Note: new")
    let history = try await end(fixture, with: "q")
    #expect(history.filter { !$0.isEmpty && !$0.contains("Stopped") } == earlier + ["edited", "stopped"])
  }

  @Test(arguments: cursors)
  func clicksFindTheFrameWhereverItIs(cursor: [String: String]) async throws {
    let fixture = try await start(#""$0""#, cursor)
    #expect(!fixture.terminal.outputText.contains("[6n"))
    try await fixture.terminal.click("Increment")
    try await fixture.terminal.see("Count: 1")
    // The button's place in the frame, but counted from the top of the screen.
    try await fixture.terminal.send("\u{1B}[<0;5;5M\u{1B}[<0;5;5m")
    fixture.terminal.resize(columns: 70, rows: 9)
    try await fixture.terminal.wait(for: "the new width") {
      fixture.terminal.screen.position(of: "q quit")?.x == 63
    }
    try await fixture.terminal.click("Increment")
    try await fixture.terminal.see("Count: 2")
    _ = try await end(fixture, with: "q")
    #expect(fixture.savedCount == 2)
  }

  @Test func forAScreenReaderTheCursorShowsOnTheFocusedControl() async throws {
    let terminal = try await Fixture(environment: ["FOCUS_CURSOR": "1"]).terminal
    try await terminal.wait(for: "the cursor") { terminal.screen.isCursorVisible }
    #expect(terminal.screen.cursor == terminal.screen.position(of: "[ Increment"))
  }
}
