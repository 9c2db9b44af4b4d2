import Testing

@testable import FacetCommand
@testable import FacetRecords
@testable import FacetTesting

struct CommandTests {
  private func start(show: Command.Settings.Show = .text) -> TestStore<Command> {
    TestStore(
      Command(settings: .init(run: ["probe", "-v"], every: .seconds(5), show: show)), isLenient: true)
  }

  /// Answers the run in flight, and lets the next one start.
  private func finish(_ store: TestStore<Command>, _ stdout: String, stderr: String = "", status: Int = 0)
    throws
  {
    try store.world.take(Program.self)
      .answer(Program.Output(status: status, stdout: Array(stdout.utf8), stderr: Array(stderr.utf8)))
    store.world.advance(by: .seconds(5))
  }

  @Test func itRunsAtOnceAndThenOnTheInterval() throws {
    let store = start()
    try finish(store, "one\n")
    #expect(store.state.findings.output == "one")
    let request = try store.world.take(Program.self).request
    #expect(
      request.command == ["probe", "-v"] && request.timeout == .seconds(30) && request.keepsPartialOutput)
  }

  @Test func runsNeverOverlap() throws {
    let store = start()
    let slow = try store.world.take(Program.self)
    store.world.advance(by: .seconds(21))
    store.send(.refresh)
    store.send(.refresh)
    #expect(store.world.requests.descriptions.isEmpty)
    slow.answer(Program.Output())
    try store.world.take(Program.self).answer(Program.Output())
    #expect(!store.state.progress.isRunning && store.world.requests.descriptions.isEmpty)
  }

  @Test func aFailureKeepsTheLastOutputAsStale() throws {
    let store = start()
    try finish(store, "good")
    try finish(store, "half", stderr: "warning\n\u{1B}[31mrefused\n\n", status: 3)
    #expect(
      store.state.findings.output == "good" && store.state.findings.isStale
        && store.state.findings.failure == "exit status 3: refused")
    try finish(store, "better")
    #expect(
      store.state.findings.output == "better" && !store.state.findings.isStale
        && store.state.findings.failure == nil)
  }

  @Test func aCommandThatHasOnlyEverFailedStillShowsWhatItPrinted() throws {
    let store = start()
    try finish(store, "< old\n> new\n", status: 1)
    #expect(
      store.state.findings.output == "< old\n> new" && !store.state.findings.isStale
        && store.state.findings.failure == "exit status 1")
  }

  @Test func aSparklineGathersSingleNumbersAndIsReplacedByASeries() throws {
    let store = start(show: .sparkline)
    for output in ["1", "oops", "load: 2.5"] { try finish(store, output) }
    #expect(store.state.findings.history == [1, nil, 2.5])
    try finish(store, "4, 5\n6")
    #expect(store.state.findings.history == [4, 5, 6])
  }

  @Test func aLongSeriesKeepsItsEnd() throws {
    let store = start(show: .sparkline)
    try finish(store, (1...3_000).map { "\($0)\n" }.joined())
    #expect(
      store.state.findings.history == (2_501...3_000).map(Double.init)
        && store.state.findings.omittedLines == 0)
  }

  @Test func aSparklineKeepsOneUnitFromRunToRun() throws {
    let store = start(show: .sparkline)
    for output in ["900M /var", "1.5G /var"] { try finish(store, output) }
    #expect(store.state.findings.history == [900, 1_536] && store.state.findings.unit == "M")
  }

  @Test(arguments: [Command.Settings.Show.gauge, .sparkline])
  func aCommaThatCouldBeEitherIsNamed(show: Command.Settings.Show) throws {
    let store = start(show: show)
    try finish(store, "1,234")
    #expect(
      store.state.findings.failure == "the comma in “1,234” could mark thousands or a fraction; set 'decimal'"
    )
  }

  @Test func aGaugeWithoutANumberSaysWhatItGot() throws {
    let store = start(show: .gauge)
    try finish(store, "n/a\n")
    #expect(store.state.findings.output == nil && store.state.findings.failure == "no number in “n/a”")
  }
}
