import FacetKernel
import FacetTestSupport
import Testing

/// What needs a browser is in Tests/Browser.
struct SkippingTests {
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    try folder.write("a.flow.yaml", "steps: [{press: +, only: web}, see: 'Count: 0']")
    try folder.write("b.flow.yaml", "steps: [{see: Never, only: web}]")
  }

  @Test func aFlowWhoseChecksAreAllSkippedHasNotPassed() async throws {
    let run = try await folder.runFacet(["test", "a.flow.yaml", "b.flow.yaml", "--junit", "out.xml"])
    #expect(
      run.text == """
        PASS a.flow.yaml: a
             a.flow.yaml:1:9: skipped: it is only for the web
        SKIP b.flow.yaml: b
             b.flow.yaml:1:9: skipped: it is only for the web
        2 flows: 1 passed, 0 failed, 1 skipped; 1 step skipped

        """)
    #expect(try run.status == 0 && folder.read("out.xml").contains("<skipped>b.flow.yaml:1:9"))
  }

  @Test func aLenientFlowThatMissesAPlaceInARearrangedViewHasNotPassed() async throws {
    try folder.write("c.flow.yaml", "{lenient: true, steps: [tap: {id: /9/9}, see: 'Count: 0']}")
    try folder.write("d.flow.yaml", "{lenient: true, steps: [tap: Gone, tap: {id: gone}, see: 'Count: 0']}")
    let run = try await folder.runFacet(["test", "c.flow.yaml", "d.flow.yaml"])
    #expect(run.text.hasPrefix("SKIP c.flow.yaml") && run.text.contains("\nPASS d.flow.yaml"), "\(run.text)")
  }

  @Test(arguments: [
    (["--on", "web"], "install the package chromium-driver"),
    (["--on", "web", "--browser", "firefox"], "install the package geckodriver"),
    (["--on", "web", "--browser", "webkit"], "install the package webkit2gtk-driver"),
    (["--on", "web", "--browser", "safari"], "there are chromium, firefox and webkit"),
    (["--browser", "firefox"], "--browser needs --on web"),
    (["--on", "desk"], "--on must be terminal or web, not 'desk'"),
  ])
  func whatCannotBePlayedSaysWhy(arguments: [String], message: String) async throws {
    let run = try await folder.runFacet(
      ["test", "a.flow.yaml"] + arguments, environment: ["PATH": folder.root])
    #expect(run.status == 2 && run.text.isEmpty && run.errorText.contains(message), "\(run.errorText)")
  }
}
