import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct HeadlessBackendTests {
  @Test func theDumpWaitsForFilesAndCommands() async throws {
    let config = """
      features:
        counter:
        logs: {settings: {path: a.log, follow: true}}
        command: {settings: {run: sleep 0.2; echo late, every: 1ms}}
      pages: [{title: One, layout: counter}, {title: Two, layout: {row: [logs, command]}}]
      """
    let folder = try TemporaryFolder()
    try folder.write("c.yaml", config)
    try folder.write("a.log", "first line\n")
    let run = try await folder.runFacet([
      "--config", "c.yaml", "--backend", "headless", "--size", "60x9", "--page", "two",
    ])
    #expect(run.status == 0 && run.errorText.isEmpty)
    #expect(run.text.contains("first line") && run.text.contains("late"), "\(run.text)")
    #expect(run.text.count { $0 == "\n" } == 9)
    #expect(!FileSystem.exists(folder.path(".local/state")))
  }
}
