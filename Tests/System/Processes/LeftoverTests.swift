import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

/// What becomes of the processes that a program leaves behind.
struct LeftoverTests {
  /// The loop keeps the child in the group until well after the shell has exited.
  @Test(
    .enabled(if: FileSystem.exists("/proc/self")),
    arguments: ["", "i=0; while [ $i -lt 3000 ]; do i=$((i + 1)); done;"])
  func whatIsStartedWithSetsidOutlivesTheRun(delay: String) async throws {
    let folder = try TemporaryFolder()
    let line = "{ \(delay) setsid sh -c 'echo up >>log'; } >/dev/null 2>&1 &"
    for _ in 0..<20 { _ = try await runProgram(["sh", "-c", line], directory: folder.root) }
    #expect(await eventually { (try? folder.read("log"))?.split(separator: "\n").count == 20 })
  }

  @Test(arguments: ["sleep 600", "while :; do :; done"])
  func anythingElseIsEnded(command: String) async throws {
    let output = try await runProgram(["sh", "-c", "{ \(command); } >/dev/null 2>&1 & printf $!"])
    let id = try #require(pid_t(output.text))
    #expect(await eventually { !isRunning(id) })
  }
}
