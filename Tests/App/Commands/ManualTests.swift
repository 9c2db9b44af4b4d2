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

  @Test func theManualsConfigsAreValid() async throws {
    for example in try examples(in: "configuration.md") {
      let result = try await Sandbox(config: example).facet("check")
      #expect(result.status == 0, "\(result.errorText)")
    }
  }

  @Test func theManualsManifestsAreValid() throws {
    let manifests = try examples(in: "manifests.md").map {
      try Manifest(reading: SourceFile($0, name: "manifests.md"))
    }
    #expect(manifests.map(\.id) == ["timer", "tides", "moorings"])
  }

  @Test(arguments: WorkspaceCommand.allCases)
  func theManualHasTheDefaultKeys(command: WorkspaceCommand) throws {
    let row = "| `\(command.rawValue)` | \(command.defaultKeys.map { "`\($0)`" }.joined(separator: ", ")) |"
    #expect(try Project.text(at: Project.path("docs/configuration.md")).contains(row))
  }
}
