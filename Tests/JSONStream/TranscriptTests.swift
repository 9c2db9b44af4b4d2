import FacetCounter
import FacetLogs
import FacetTestSupport
import FacetWeather
import FacetWireSupport
import FacetWorkspace
import Testing

@testable import FacetJSONStream

/// Plays the transcripts of `docs/protocol.md`, each in a session of its own on the page's config.
struct TranscriptTests {
  private let page: String

  init() throws { page = try Project.text(at: Project.path("docs/protocol.md")) }

  private func blocks(in language: String) -> [[Substring]] {
    page.split(separator: "```").filter { $0.hasPrefix(language + "\n") }.map {
      Array($0.split(separator: "\n").dropFirst())
    }
  }

  @Test func everyTranscriptIsWhatHappens() async throws {
    let config = try #require(blocks(in: "yaml").first).joined(separator: "\n")
    try #require(!blocks(in: "text").isEmpty)
    for transcript in blocks(in: "text") {
      let client = TestClient(try WorkspaceFactory(config: config, plugins: [.counter, .weather, .logs]))
      for line in transcript {
        let json = String(line.dropFirst(2))
        if line.hasPrefix("→") { client.write(json) } else { #expect(try await client.next().json == json) }
      }
      try await client.finish()
      #expect(try client.takeAll() == [])
    }
  }

  @Test func everyMethodIsInTheTable() {
    #expect(Method.allCases.filter { !page.contains("\n| `\($0.rawValue)` |") } == [])
  }
}
