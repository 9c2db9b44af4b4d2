import FacetSystem
import FacetTerminalSupport
import FacetTestSupport
import Testing

struct EndingTests {
  @Test(arguments: [("q", 0), ("\u{11}", 0), ("\u{3}", 130), ("\u{1B}[99;5u", 130)] as [(String, Int32)])
  func aKeyEndsItAfterAFinalSave(key: String, status: Int32) async throws {
    let fixture = try await Fixture()
    #expect(fixture.terminal.isRaw && fixture.terminal.screen.isOnAlternateScreen)
    try await fixture.terminal.send("++\(key)+")
    #expect(try await fixture.terminal.exitStatus() == status)
    #expect(fixture.terminal.isRestored)
    #expect(fixture.savedCount == 2)
  }

  @Test(arguments: [SIGTERM, SIGHUP, SIGINT])
  func aSignalEndsItAfterAFinalSave(signal: Int32) async throws {
    let fixture = try await Fixture()
    try await fixture.press("+", toSee: "Count: 1")
    fixture.terminal.child.signal(signal)
    #expect(try await fixture.terminal.exitStatus() == 128 + signal)
    #expect(fixture.terminal.isRestored)
    #expect(fixture.savedCount == 1)
  }

  /// In the second script the hang-up signal goes only to the shell, which ignores it.
  @Test(arguments: [#"exec "$0""#, #"trap '' HUP; "$0"; exit $?"#])
  func losingTheTerminalSavesAndExits(script: String) async throws {
    let fixture = try await Fixture(script: script)
    try await fixture.press("+", toSee: "Count: 1")
    fixture.terminal.hangUp()
    #expect(try await fixture.terminal.exitStatus() == 129)
    #expect(fixture.savedCount == 1)
  }

  @Test func aFailedSaveIsShownAndAFailedFinalSaveIsAnError() async throws {
    let fixture = try await Fixture(files: ["saved.json/in-the-way": ""])
    try await fixture.press("+", toSee: "state was not saved")
    try await fixture.terminal.send("q")
    #expect(try await fixture.terminal.exitStatus() == 1)
    #expect(fixture.terminal.screen.text.hasPrefix("error: state was not saved"))
  }

  @Test(arguments: [("t", true), ("T", true), ("o", false), ("O", false)])
  func aCrashRestoresTheTerminalAndNamesTheFeature(key: String, isTrap: Bool) async throws {
    let fixture = try await Fixture(columns: 200)
    try await fixture.terminal.send(key)
    let status = try #require(try await fixture.terminal.exitStatus())
    #expect((isTrap ? [SIGILL, SIGTRAP] : [SIGSEGV, SIGBUS]).contains(status - 128))
    #expect(fixture.terminal.isRestored)
    #expect(fixture.terminal.screen.text.contains("error: the feature 'rogue' crashed"))
    #expect(fixture.terminal.screen.text.contains(isTrap ? "the rogue's last words" : "a stack overflow"))
  }

  @Test func theLastLinesAfterATrapNameTheActionAndTheAuthorsLine() async throws {
    let fixture = try await Fixture(columns: 200, environment: ["SWIFT_BACKTRACE": "enable=yes"])
    try await fixture.terminal.send("i")
    _ = try await fixture.terminal.exitStatus()
    let source = Project.path("Tests/TerminalFixture/Rogue.swift")
    let lines = try Project.text(at: source).split(separator: "\n", omittingEmptySubsequences: false)
    let line = try #require(lines.firstIndex { $0.contains("case .misindex:") }) + 1
    let last = Array(fixture.terminal.screen.rows.filter { !$0.isEmpty }.suffix(3))
    #expect(last[0] == "error: the feature 'rogue' crashed in the action 'misindex'")
    #expect(last[1].hasPrefix("  at \(source):\(line):") && last[2].hasSuffix("Index out of range"))
  }

  @Test(arguments: ["t", "l", "h\u{3}"]) func aCrashAnExitAndAHangAllEndThePrograms(keys: String) async throws
  {
    let fixture = try await Fixture()
    try await fixture.terminal.send("k")
    try #require(await eventually { (try? fixture.folder.read("pid"))?.last == "\n" })
    try await fixture.terminal.send(keys)
    _ = try await fixture.terminal.exitStatus()
    let program = try #require(pid_t(fixture.folder.read("pid").dropLast()))
    #expect(await eventually { !isRunning(program) })
  }

  @Test func aTrapInTheFirstViewLeavesNoModeToUndoAndIsExplainedLast() async throws {
    let terminal = try PseudoTerminal([Fixture.program, "Rogue", "--cursed"], columns: 200)
    let status = try #require(try await terminal.exitStatus())
    #expect([SIGILL, SIGTRAP].contains(status - 128))
    #expect(terminal.isRestored && !terminal.outputText.contains("\u{1B}[?1049"))
    #expect(terminal.screen.rows.last { !$0.isEmpty }?.hasSuffix("Fatal error: cursed") == true)
  }

  @Test func aFeatureThatCallsExitLeavesTheTerminalRestored() async throws {
    let fixture = try await Fixture()
    try await fixture.terminal.send("l")
    #expect(try await fixture.terminal.exitStatus() == 7)
    #expect(fixture.terminal.isRestored)
  }

  @Test(arguments: [("h", SIGINT), ("h", SIGTERM), ("H", SIGINT), ("H", SIGTERM)])
  func aHungUpdateCanStillBeEnded(key: String, signal: Int32) async throws {
    let fixture = try await Fixture()
    let terminal = fixture.terminal
    try await terminal.send(key)
    try #require(await eventually { FileSystem.exists(fixture.folder.path("hanging")) })
    // This key waits for the update, wherever that is running.
    try await terminal.send("+")
    if signal == SIGINT { try await terminal.send("\u{3}") } else { terminal.child.signal(signal) }
    #expect(try await terminal.exitStatus() == 128 + signal)
    #expect(terminal.isRestored)
  }

  @Test func aSlowUpdateLosesNoKeyThatIsTypedMeanwhile() async throws {
    let fixture = try await Fixture()
    try await fixture.terminal.send("w")
    try #require(await eventually { FileSystem.exists(fixture.folder.path("hanging")) })
    try await fixture.terminal.send("+++")
    try #require(await eventually { !fixture.terminal.hasUnreadInput })
    unlink(fixture.folder.path("hanging"))
    try await fixture.terminal.see("Count: 3")
  }

  @Test func anInterruptReadTogetherWithTheKeyThatHangsIsNotMissed() async throws {
    let fixture = try await Fixture()
    try await fixture.terminal.send("h\u{3}")
    #expect(try await fixture.terminal.exitStatus() == 130)
    #expect(fixture.terminal.screen.text.hasPrefix("error: the feature 'rogue' was not responding"))
  }

  @Test func whatIsPrintedSpoilsNoFrameAndItsEndIsShownAfterwards() async throws {
    let fixture = try await Fixture()
    #expect(try await !fixture.press("p", toSee: "Note: chattered").contains("printed"))
    try await fixture.terminal.send("q")
    #expect(try await fixture.terminal.exitStatus() == 0)
    #expect(fixture.terminal.screen.text.contains("printed line 20000"))
  }

  @Test func withNoTerminalTheErrorNamesTheOtherBackends() async throws {
    let result = try await runProgram([Fixture.program])
    #expect(result.status == 1)
    #expect(result.text.isEmpty)
    #expect(result.errorText.contains("--backend headless") && result.errorText.contains("--backend json"))
  }

  @Test func aPageThatDoesNotExistIsReportedBeforeTheScreenIsTouched() async throws {
    let terminal = try PseudoTerminal([Fixture.program, "Raeder"])
    #expect(try await terminal.exitStatus() == 1)
    #expect(terminal.outputText == "error: there is no page 'Raeder'; did you mean 'Reader'?\r\n")
  }
}
