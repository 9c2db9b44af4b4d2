import FacetCapabilities
import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct ProgramTests {
  let live = LiveCapabilities(variables: ["A": "inherited", "B": "hidden"])

  /// Starts a shell that waits for a child of its own, and returns the ids of both.
  private func startFamily(prelude: String = "") async throws -> (run: Listening<Program.Chunk>, ids: [pid_t])
  {
    let request = Program.run(.shell("\(prelude) sleep 100 & echo $$ $!; wait")).streamed()
    let run = Listening(to: request, of: live)
    try #require(await eventually { !run.items.isEmpty })
    let words = String(decoding: run.items[0].stdout.dropLast(), as: UTF8.self).split(separator: " ")
    return (run, try words.map { try #require(pid_t($0)) })
  }

  @Test func aRunGivesItsStatusAndOutput() async throws {
    let request = Program.run(
      .shell("cat; echo $A $B; echo oops >&2; exit 2"), environment: ["B": "given"], stdin: Array("in ".utf8))
    let output = try await live.ask(request)
    #expect(output.status == 2 && output.text == "in inherited given\n" && output.errorText == "oops\n")
  }

  @Test func argumentsNeverMeetAShell() async throws {
    #expect(try await live.ask(Program.run(["echo", "$A; *"])).text == "$A; *\n")
  }

  @Test func aStreamEndsWithTheStatus() async throws {
    let run = Listening(to: Program.run(.shell("echo a; echo b >&2; exit 1")).streamed())
    try await run.task.value
    #expect(
      run.items.flatMap(\.stdout) == Array("a\n".utf8) && run.items.flatMap(\.stderr) == Array("b\n".utf8))
    #expect(run.items.last == Program.Chunk(status: 1))
  }

  @Test func aFollowedProgramIsCaughtUpOnceQuiet() async {
    let run = Listening(to: Program.run(.shell("echo a; exec sleep 100")).streamed(follow: true))
    #expect(await eventually { run.isCaughtUp && !run.items.isEmpty })
  }

  @Test(arguments: ["sleep 100 & wait", "while :; do echo a; sleep 0.01; done", "exec >&- 2>&-; sleep 100"])
  func aTimeoutEndsTheRun(line: String) async {
    let request = Program.run(.shell(line), timeout: .milliseconds(100))
    #expect(await live.failure(of: request) == FacetError(.timedOut, "timed out after 100ms"))
  }

  @Test func aTimeoutCanBeAnsweredWithWhatWasWritten() async throws {
    // The timeout grows until the machine is quick enough to start the program within it.
    var output = Program.Output()
    for wait in [200, 2_000, 20_000] where output.stdout.isEmpty {
      var request = Program.run(.shell("echo a; exec sleep 100"), timeout: .milliseconds(wait))
      request.keepsPartialOutput = true
      output = try await live.ask(request)
    }
    #expect(output.text == "a\n" && output.status == 143 && output.failure?.code == .timedOut)
    #expect(try Value(encoding: output).decoded() == output)
  }

  @Test func endlessOutputIsCutOff() async {
    #expect(await live.failure(of: Program.run(["yes"]))?.code == .tooLarge)
  }

  @Test func cancellingEndsTheGroupBeforeTheRequestReturns() async throws {
    let (run, ids) = try await startFamily()
    run.task.cancel()
    await #expect(throws: CancellationError.self) { try await run.task.value }
    #expect(kill(ids[0], 0) == -1)
    #expect(await eventually { !isRunning(ids[1]) })
  }

  @Test func shuttingDownEndsEvenStubbornProgramsAndStartsNoMore() async throws {
    let (run, ids) = try await startFamily(prelude: "trap '' TERM;")
    try await WorkerThread.run { live.shutDown() }
    #expect(kill(ids[0], 0) == -1)
    #expect(await eventually { !isRunning(ids[1]) })
    await #expect(throws: CancellationError.self) { try await live.ask(Program.run(["true"])) }
    withExtendedLifetime(run) {}
  }
}
