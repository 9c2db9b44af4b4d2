import FacetKernel
import FacetTerminalSupport
import FacetTestSupport
import Testing

/// Facet on Linux, with system calls that behave as Darwin's are known to.
@Suite(.enabled(if: Faults.areAvailable))
struct DarwinTests {
  private let folder: TemporaryFolder
  private let environment: [String: String]

  init() async throws {
    folder = try TemporaryFolder()
    environment = try await Faults.darwin.environment(in: folder)
  }

  @Test func aProgramThatStopsHasNotEnded() async throws {
    let script = """
      (until grep -q ') T ' /proc/$$/stat; do sleep 0.01; done; kill -CONT $$) &
      kill -STOP $$
      exit 3
      """
    try folder.write("pause.sh", script)
    let config = try folder.write("config.yaml", "features: {command: {settings: {run: exec sh pause.sh}}}")
    let screen = try await folder.runFacet(
      ["--backend", "headless", "--config", config], environment: environment)
    #expect(screen.text.contains("status 3"))
  }

  @Test func aTerminalThatPollRefusesIsWaitedForWithoutSpinning() async throws {
    let config = try folder.write("config.yaml", "features: {counter: }")
    let terminal = try PseudoTerminal(
      [Project.product("facet"), "--no-state", "--config", config], directory: folder.root,
      environment: environment)
    try await terminal.see("Count: 0")
    try await terminal.send("+")
    try await terminal.see("Count: 1")
  }
}
