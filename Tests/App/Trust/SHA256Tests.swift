import FacetTestSupport
import Testing

@testable import FacetApp

struct SHA256Tests {
  @Test(arguments: [0, 3, 55, 56, 63, 64, 1_000])
  func digestsAgreeWithTheSystems(length: Int) async throws {
    let text = (0..<length).map { String($0 % 10) }.joined()
    let expected = try await runProgram(["openssl", "dgst", "-sha256", "-r"], input: text).text.prefix(64)
    #expect(SHA256.digest(of: text.utf8) == expected)
    var pieces = SHA256()
    for start in stride(from: 0, to: length, by: 37) { pieces.add(text.utf8.dropFirst(start).prefix(37)) }
    let digest = pieces.finish()
    #expect(digest == expected)
  }
}
