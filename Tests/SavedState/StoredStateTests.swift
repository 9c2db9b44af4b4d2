import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

/// Opens a copy of each format's frozen sample with today's `facet`.
struct StoredStateTests {
  @Test func format1OpensWholeBeforeAndAfterARunThatWrites() async throws {
    let home = try TemporaryFolder()
    let weather = try LoopbackServer { _, connection in connection.respond(status: 404) }
    defer { withExtendedLifetime(weather) {} }
    try FileManager.default.copyItem(
      atPath: Project.path("Tests/Stored/Format1/State/state.sqlite"), toPath: home.path("state.sqlite"))
    func run(_ options: String...) async throws -> String {
      let config = Project.path("Tests/Stored/Format1/State/config.yaml")
      // The sample is frozen, and so names the folder that the Python plugin was in then.
      let plugins = "plugin_paths=['\(Project.path("SDKs/Python/plugins"))']"
      let output = try await home.runFacet(
        ["--config", config, "--set", plugins, "--state-dir", home.root] + options,
        environment: ["WEATHER": weather.url(""), "LC_ALL": "C.UTF-8"])
      try #require(output.status == 0 && output.errorText == "", "\(output.text)\(output.errorText)")
      return output.text
    }
    let pages: KeyValuePairs = [
      "Counter": ["Count: 5"], "Laps": ["Count: -2"], "Notes": ["Some notes"],
      "Weather": ["Portland", "21.4°C"],
      "Todo": ["[ ] Buy milk", "[ ] Café \"Zoë\" 你好 🎉", "[✓] Post a letter"],
    ]
    for _ in ["as it was written", "as today's build has left it"] {
      for (page, texts) in pages {
        let screen = try await run("--backend=headless", "--page=\(page)")
        #expect(texts.filter { !screen.contains($0) } == [], "\(screen)")
      }
      _ = try await run("--backend", "json")
    }
  }
}
