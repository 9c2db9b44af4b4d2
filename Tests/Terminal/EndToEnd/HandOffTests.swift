import FacetSystem
import FacetTerminalSupport
import FacetTestSupport
import Testing

struct HandOffTests {
  /// Shows its file, then replaces it with a line that it reads.
  private let editor = [
    "edit me.sh": #"echo "editing $(cat "$1") ${1##*.}"; read line; printf %s "$line" > "$1""#
  ]
  private let environment = ["EDITOR": "sh 'edit me.sh'"]

  @Test func withPipesForStreamsItDrawsOnTheTerminalAndPrintsOnlyItsResult() async throws {
    let fixture = try await Fixture(script: #"result=$(true | "$0"); echo "got <$result> $?""#)
    try await fixture.press("x", toSee: "got <the result> 3")
    #expect(fixture.terminal.isRestored)
  }

  /// As after `su user -c`: there is no controlling terminal, and the device is not ours to open.
  @Test(.enabled(if: FileSystem.exists("/usr/bin/setpriv")))
  func aTerminalThatCannotBeOpenedIsUsedAsInherited() async throws {
    let unprivileged = geteuid() == 0 ? "setpriv --bounding-set=-all --inh-caps=-all" : ""
    let fixture = try await Fixture(
      script: #"chmod 0 "$(tty)"; setsid --wait \#(unprivileged) "$0"; echo "status $?"; cat"#,
      environment: environment, files: editor)
    // A lone Escape makes it look for input when there is none.
    try await fixture.press("?", toSee: "esc")
    try await fixture.terminal.send("\u{1B}")
    try await fixture.terminal.wait(for: "the help to close") {
      !fixture.terminal.screen.text.contains("esc")
    }
    try await fixture.press("e", toSee: "editing draft md")
    try await fixture.press("final\r", toSee: "Note: final")
    try await fixture.press("q", toSee: "status 0")
    #expect(fixture.terminal.isRestored && fixture.terminal.child.status == nil)
  }

  @Test func anEditorGetsEveryKeyAndTheModesComeBack() async throws {
    let fixture = try await Fixture(environment: environment, files: editor)
    try await fixture.press("e", toSee: "editing draft md")
    #expect(fixture.terminal.isRestored)
    try await fixture.press("q+ final\r", toSee: "Note: q+ final")
    #expect(fixture.terminal.isRaw && fixture.terminal.screen.isOnAlternateScreen)
    #expect(fixture.terminal.screen.mouseReports == .drags)
    try await fixture.press("+", toSee: "Count: 1")
  }

  @Test func anEditorGetsTheWorkspacesEnvironment() async throws {
    let fixture = try await Fixture(environment: ["EDITOR": #"printf "<$GIVEN>" >"#])
    try await fixture.press("e", toSee: "Note: <by the launcher>")
  }

  @Test func anInterruptInTheEditorIsTheEditorsAlone() async throws {
    let fixture = try await Fixture(environment: environment, files: editor)
    try await fixture.press("e", toSee: "editing")
    try await fixture.press("\u{3}", toSee: "Note: the editor exited with status 130")
  }

  @Test func terminationDuringAnEditEndsBoth() async throws {
    let fixture = try await Fixture(environment: ["EDITOR": "exec sh 'edit me.sh'"], files: editor)
    try await fixture.press("+e", toSee: "editing")
    fixture.terminal.child.signal(SIGTERM)
    #expect(try await fixture.terminal.exitStatus() == 143)
    #expect(fixture.terminal.isRestored)
    #expect(fixture.savedCount == 1)
  }

  @Test func copiedTextTravelsInBase64() async throws {
    let fixture = try await Fixture()
    #expect(try await fixture.press("c", toSee: "Note: Done").contains("\u{1B}]52;c;aMOpbGxvBw==\u{7}"))
  }

  @Test func aNotificationRingsOnceWhateverItsText() async throws {
    let fixture = try await Fixture()
    try await fixture.press("b", toSee: "Note: Done")
    try await fixture.terminal.see(" Rogue  look")
    #expect(fixture.terminal.output.count { $0 == 7 } == 1)
  }

  @Test func suspendingGivesTheShellItsTerminalUntilTheJobResumes() async throws {
    let fixture = try await Fixture(script: #"set -m; "$0"; echo "stopped $?"; read; fg"#)
    let terminal = fixture.terminal
    try await fixture.press("+\u{1A}", toSee: "stopped \(128 + SIGTSTP)")
    #expect(terminal.isRestored && fixture.savedCount == 1)
    terminal.resize(columns: 60, rows: 10)
    try await fixture.press("\r", toSee: "Count: 1")
    #expect(terminal.isRaw && terminal.screen.position(of: "q quit")?.y == 9)
    try await terminal.send("q")
    #expect(try await terminal.exitStatus() == 0)
    #expect(terminal.isRestored)
  }

  @Test func aSuspendedJobCanBeKilled() async throws {
    let script =
      #"set -m; "$0"; job=$(jobs -p); kill %1; while kill -0 $job; do sleep 0.05; done; echo ended"#
    let fixture = try await Fixture(script: script)
    try await fixture.press("+\u{1A}", toSee: "ended")
    #expect(fixture.terminal.isRestored)
    #expect(fixture.savedCount == 1)
  }
}
