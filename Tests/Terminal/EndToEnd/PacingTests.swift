import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct PacingTests {
  @Test(.enabled(if: FileSystem.exists("/proc/self/task")))
  func whenNothingChangesNoThreadWakes() async throws {
    let fixture = try await Fixture()
    try await fixture.press("+", toSee: "Count: 1")
    try await fixture.press("n", toSee: "Note: rested")
    #expect(try await staysAsleep(fixture.terminal.child.id))
  }

  @Test func aFloodOfChangesIsDrawnAtMostSixtyTimesASecondAndKeysGetThrough() async throws {
    let fixture = try await Fixture()
    let terminal = fixture.terminal
    let start = ContinuousClock.now
    // Each frame starts by going to the row of the ticks.
    func frames() -> Int { terminal.outputText.ranges(of: "\u{1B}[3;").count }
    try await terminal.send("f")
    try await terminal.wait(for: "twenty frames") { frames() >= 20 }
    #expect(Double(frames()) <= 60 * start.duration(to: .now).inSeconds + 2)
    try await fixture.press("+", toSee: "Count: 1")
    try await terminal.send("q")
    #expect(try await terminal.exitStatus() == 0)
  }

  @Test func aSpinnerTurnsByItself() async throws {
    let fixture = try await Fixture()
    try await fixture.press("s", toSee: "spinning")
    let first = fixture.terminal.screen.text
    try await fixture.terminal.wait(for: "a turn") { fixture.terminal.screen.text != first }
  }
}
