import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct PacingTests {
  /// How often the threads of a process have been run.
  private func wakeUps(of process: pid_t) throws -> Int {
    try FileSystem.entries(of: "/proc/\(process)/task").reduce(0) { sum, thread in
      let status = (try? Project.text(at: "/proc/\(process)/task/\(thread)/status")) ?? ""
      return status.matches(of: /ctxt_switches:\s*(\d+)/).reduce(sum) { $0 + (Int($1.1) ?? 0) }
    }
  }

  @Test(.enabled(if: FileSystem.exists("/proc/self/task")))
  func whenNothingChangesNoThreadWakes() async throws {
    let fixture = try await Fixture()
    try await fixture.press("+", toSee: "Count: 1")
    try await fixture.press("n", toSee: "Note: rested")
    let process = fixture.terminal.child.id
    var last = (count: -1, time: ContinuousClock.now)
    // Any timer at all would keep it from ever being still for this long.
    try await fixture.terminal.wait(for: "two still seconds") {
      let count = try wakeUps(of: process) + fixture.terminal.output.count
      if count != last.count { last = (count, .now) }
      return last.time.duration(to: .now) > .seconds(2)
    }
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
