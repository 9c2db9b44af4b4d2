import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct RecipeTests {
  @Test func theRecipeForCIPassesBesideTheFilesThatThePageNames() async throws {
    let (page, folder) = (try MarkdownPage("docs/flows.md"), try TemporaryFolder())
    let blocks = page.blocks + (try MarkdownPage("docs/records.md").blocks)
    func block(_ name: String) throws -> String {
      try #require(blocks.first { $0.source.map(FilePath.name) == name }).text
    }
    for name in ["metrics.yaml", "metrics.flow.yaml"] {
      #expect(page.text.contains("`\(name)`"))
      try folder.write(name, block(name))
    }
    let run = try await folder.runWithOnlyFacet(script: block("test-board"))
    #expect(run.status == 0 && !run.errorText.contains("built-in"), "\(run.text)\(run.errorText)")
    #expect(run.text.contains("1 passed") && run.text.contains("Nothing failed: 500 steps"))
    #expect(try folder.read("flows.xml").contains("<testcase"))
  }
}
