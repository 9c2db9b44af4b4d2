import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

@Suite(.enabled(if: FileSystem.exists("/proc/self")))
struct SystemBoardTests {
  @Test func aProcessThatHasStoppedWorkingUsesNothingAndCanBeEnded() async throws {
    let board = try await RunningBoard("system")
    try await board.shell("cp \"$(command -v sleep)\" 'at rest'")
    // Its lifetime's average stays above zero for minutes.
    let script = "i=0; while [ $i -lt 200000 ]; do i=$((i + 1)); done; exec './at rest' 600"
    let worker = try ChildProcess(Launch(["sh", "-c", script], directory: board.folder.root))
    try #require(await eventually { (try? Project.text(at: "/proc/\(worker.id)/comm")) == "at rest\n" })

    try await board.start()
    try await board.waitFor("processes") { $0["row"]?.object != nil }
    try await board.send("processes", "select", "key=\(worker.id)")
    let row = try await board.waitFor("processes") { _ in true }["row"]
    try #require(row?["PID"]?.string == "\(worker.id)")
    #expect(row?["%CPU"] == "0.0" && row?["COMMAND"] == "at rest")
    try await board.send("processes", "stop", "confirmed=true")
    #expect(await eventually { worker.status == 128 + SIGTERM })
  }

  @Test func eachGaugeHasAReading() async throws {
    let screen = try await RunningBoard("system").screen()
    #expect(screen.matches(of: /(Load|Memory|Disk) [^\n]*\d%/).count == 3, "\(screen)")
  }
}
