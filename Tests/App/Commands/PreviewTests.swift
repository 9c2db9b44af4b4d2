import FacetKernel
import Testing

struct PreviewTests {
  @Test func samplesAreFramedVariedAndTheSameOnEveryRun() async throws {
    let sandbox = try Sandbox()
    let text = try await sandbox.facet("preview", "counter", "--count", "3").text
    #expect(text.matches(of: /counter (\d)\/3/).map(\.1) == ["1", "2", "3"])
    #expect(Set(text.matches(of: /Count: -?\d+/).map(\.0)).count > 1)
    #expect(text.split(separator: "\n").allSatisfy { $0.count == 80 })
    #expect(try await sandbox.facet("preview", "counter", "--count=3").text == text)
  }

  @Test(arguments: ["1x1", "2x2", "80x24"])
  func everyPluginCanBePreviewedAtAnySize(size: String) async throws {
    let sandbox = try Sandbox()
    for plugin in try await sandbox.facet("plugins", "--json").json.array ?? [] {
      let result = try await sandbox.facet("preview", plugin["id"]?.string ?? "", "--size", size)
      #expect(result.status == 0 && !result.text.isEmpty, "\(result.errorText)")
    }
  }
}
