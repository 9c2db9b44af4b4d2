import FacetTestSupport
import Testing

@testable import FacetApp

struct SHA256Tests {
  @Test(arguments: [0, 3, 55, 56, 63, 64, 1_000])
  func digestsAgreeWithTheSystems(length: Int) async throws {
    let text = (0..<length).map { String($0 % 10) }.joined()
    #expect(try await runProgram(["sha256sum"], input: text).text == SHA256.digest(of: text.utf8) + "  -\n")
  }
}
