import FacetCapabilities
import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct ServiceTests {
  let live = LiveCapabilities()

  private func request(_ line: String, grace: Duration) -> Program.Stream {
    var request = Program.run(.shell(line), mergeStderr: true).streamed(follow: true)
    (request.stopTimeout, request.isService) = (grace, true)
    return request
  }

  /// Starts a line that prints a child's id once it is ready, and returns the ids of the shell and of that child.
  private func start(_ line: String, grace: Duration = .seconds(100)) async throws
    -> (run: Listening<Program.Chunk>, pid: Int, child: pid_t)
  {
    let run = Listening(to: request(line, grace: grace), of: live)
    try #require(await eventually { run.items.count > 1 })
    let child = String(decoding: run.items[1].stdout.prefix { $0 != 0x0A }, as: UTF8.self)
    return (run, try #require(run.items[0].pid), try #require(pid_t(child)))
  }

  @Test func stoppingDeliversTheLastOutputAndWaitsLongerThanASecond() async throws {
    let (run, pid, child) = try await start(
      "trap 'sleep 1.2; echo bye; exit 3' TERM; sh -c 'echo $$; exec sleep 100' & wait")
    #expect(try await live.ask(Program.stop(pid: pid)) == Program.Stopped())
    #expect(run.items.flatMap(\.stdout).suffix(4) == Array("bye\n".utf8) && run.items.last?.status == 3)
    #expect(!isRunning(child))
  }

  @Test(arguments: ["", "timeout 100"])
  func aChildThatOutlastsTheGraceIsKilledEvenInAnotherGroup(wrapper: String) async throws {
    guard wrapper.isEmpty || FileSystem.exists("/proc/self/stat") else { return }
    let (_, pid, child) = try await start(
      #"\#(wrapper) sh -c 'trap "" TERM; echo $$; exec sleep 100' & wait"#, grace: .milliseconds(200))
    #expect(try await live.ask(Program.stop(pid: pid)).killed)
    #expect(!isRunning(child))
  }

  @Test func aChildThatHoldsTheOutputOpenHidesNoCrash() async throws {
    let (run, _, child) = try await start("sleep 100 & echo $!; exit 9")
    try await run.task.value
    #expect(run.items.last?.status == 9 && !isRunning(child))
  }

  @Test func theNextWaitsForOneThatWasCancelledAndHasMuchToSay() async throws {
    let (old, pid, _) = try await start(
      "trap 'sleep 0.3; seq 100000; exit' TERM; sh -c 'echo $$; exec sleep 100' & wait")
    let next = Listening(to: request("kill -0 \(pid) 2>/dev/null", grace: .zero), of: live)
    old.task.cancel()
    try await next.task.value
    #expect(next.items.last?.status == 1)
  }

  @Test func aProcessThatTheFeatureDidNotStartIsLeftAlone() async throws {
    let stranger = try ChildProcess(Launch(["sleep", "100"]))
    _ = try await live.ask(Program.stop(pid: Int(stranger.id)))
    #expect(stranger.wait(timeout: .milliseconds(50)) == nil)
  }
}
