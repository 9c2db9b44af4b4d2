import FacetConfig
import FacetKernel
import FacetTestSupport
import Testing

struct ManualTests {
  private func examples(in page: String) throws -> [String] {
    let blocks = try MarkdownPage("docs/\(page)").blocks(in: "yaml").filter { $0.source == nil }.map(\.text)
    try #require(!blocks.isEmpty)
    return blocks
  }

  @Test(arguments: ["boards.md", "configuration.md", "plugins.md"])
  func theManualsConfigsAreValid(page: String) async throws {
    for example in try examples(in: page) {
      let result = try await Sandbox(config: example).facet("check")
      #expect(result.status == 0, "\(result.errorText)")
    }
  }

  @Test func theManualsManifestsAreValid() throws {
    let manifests = try examples(in: "tools.md").map {
      try Manifest(reading: SourceFile($0, name: "tools.md"))
    }
    #expect(manifests.map(\.id) == ["timer", "tides", "moorings"])
  }
}
