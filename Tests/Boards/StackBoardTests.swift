import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct StackBoardTests {
  @Test func aRestartReplacesTheRealServerAndLeavesTheWorkerAlone() async throws {
    let board = try await RunningBoard("stack", variables: ["WEB_PORT": "0"])
    try await board.start()
    let old = try await board.waitFor("web") { $0["line"]?.string?.hasPrefix("Serving HTTP") == true }
    let worker = try await board.waitFor("worker") {
      $0["line"]?.string?.hasSuffix("default is empty") == true
    }
    try await board.send("web", "restart")
    try await board.waitFor("web") { $0["status"] == "running" && $0["pid"] != old["pid"] }
    #expect(!isRunning(pid_t(try #require(old["pid"]?.int))))
    #expect(try await board.waitFor("worker") { _ in true }["pid"] == worker["pid"])
    #expect(try await board.waitFor("cache") { _ in true }["status"] == "stopped")
  }
}
