import FacetCounter
import FacetLogs
import FacetTestSupport
import FacetTodo
import FacetWeather
import FacetWireSupport
import FacetWorkspace
import Testing

@testable import FacetProtocol

/// Plays the transcripts of `docs/protocol.md`, each in a session of its own on the page's config.
struct TranscriptTests {
  private let page: MarkdownPage

  init() throws { page = try MarkdownPage("docs/protocol.md") }

  @Test func everyTranscriptIsWhatHappens() async throws {
    let config = try #require(page.blocks(in: "yaml").first).text
    try #require(!page.blocks(in: "text").isEmpty)
    for transcript in page.blocks(in: "text") {
      let client = try TestClient(
        try WorkspaceFactory(config: config, plugins: [.counter, .todo, .weather, .logs]))
      for line in transcript.lines where !line.isEmpty {
        let json = String(line.dropFirst(2))
        if line.hasPrefix("→") { client.write(json) } else { #expect(try await client.next().json == json) }
      }
      try await client.finish()
      let rest = try client.takeAll().map(\.json)
      #expect(rest == [])
    }
  }

  @Test func everyMethodIsInTheTable() {
    #expect(Method.allCases.filter { !page.text.contains("\n| `\($0.rawValue)` |") } == [])
  }
}
