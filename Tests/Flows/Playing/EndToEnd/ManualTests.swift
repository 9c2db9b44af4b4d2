import FacetFlows
import FacetKernel
import FacetTestSupport
import Testing

struct ManualTests {
  private let page: MarkdownPage
  private let folder: TemporaryFolder

  init() throws {
    (page, folder) = (try MarkdownPage("docs/flows.md"), try TemporaryFolder())
  }

  private func blocks(_ language: String) -> [String] {
    page.blocks(in: language).filter { $0.source == nil }.map(\.text)
  }

  @Test func itsFlowsPassAndSoDoesTheReplayOfAProcessPlugin() async throws {
    let replays = try MarkdownPage("docs/process-plugins.md").blocks(in: "yaml").filter { $0.source == nil }
    for (number, block) in (blocks("yaml") + replays.map(\.text)).enumerated() {
      try folder.write("\(number).flow.yaml", block)
    }
    let run = try await folder.runFacet(["test", "."])
    #expect(run.text.hasSuffix("5 flows: 5 passed, 0 failed\n"), "\(run.text)\(run.errorText)")
  }

  @Test func eachStepInItsTablesCanBeRead() async throws {
    let tables = page.text.split(separator: "\n## ").first { $0.hasPrefix("Steps") } ?? ""
    let steps = tables.matches(of: /\n\| `([^`]+)` \|/).map { "  - \($0.1)" }
    #expect(steps.count > 20)
    try folder.write("a.flow.yaml", (["config: {features: {counter: , todo: }}", "steps:"] + steps).asLines)
    let run = try await folder.runFacet(["test", "."])
    #expect(run.status == 1 && run.errorText.isEmpty, "\(run.errorText)")
  }

  @Test func itsReportIsARealOne() async throws {
    let head = ["name: Counting", "config: {features: {counter: }}", "size: 40x6", "steps:"]
    try folder.write("a.flow.yaml", (head + ["  - press: +", #"  - see: "Count: 2""#]).asLines)
    let report = try await folder.runFacet(["test", "a.flow.yaml"]).text
    #expect(report.hasPrefix(try #require(blocks("text").first)), "\(report)")
  }
}
