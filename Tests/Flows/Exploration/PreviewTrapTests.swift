import FacetTestSupport
import Testing

struct PreviewTrapTests {
  @Test func aSampleThatTrapsIsReportedAndTheRestAreDrawn() async throws {
    let output = try await TemporaryFolder().runPlanted("preview", "ruler", "--count", "5")
    let titles = output.text.matches(of: /ruler (\d)\/5/).map(\.1)
    #expect(output.status == 1 && titles == ["1", "2", "3", "4", "5"], "\(output.text)\(output.errorText)")
    #expect(output.text.contains("Division by zero") && output.text.contains("its state: 1\n"))
  }
}
