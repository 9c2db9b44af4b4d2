import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

/// Runs today's `facet`, as a user would, on what was written for the release or by it.
struct ReleasedFileTests {
  private let home: TemporaryFolder

  init() throws { home = try TemporaryFolder() }

  private func facet(_ arguments: String..., environment: [String: String] = [:]) async throws -> String {
    let output = try await home.runFacet(
      arguments, environment: Released.environment.merging(environment) { $1 })
    try #require(output.status == 0, "\(output.text)\(output.errorText)")
    #expect(output.errorText == "")
    return output.text
  }

  @Test func noFileHasBeenEdited() async throws {
    let list = "find . -type f ! -path '*/.*' | LC_ALL=C sort | xargs shasum -a 256"
    let compared = try await runProgram(
      ["sh", "-c", "\(list) | diff ../Compatibility/checksums.txt -"], directory: Released.path("."))
    #expect(compared.status == 0, "released files never change:\n\(compared.text)\(compared.errorText)")
  }

  @Test func flowsAndRecordingsPassWithTheirSnapshots() async throws {
    let report = try await facet("test", Released.path("Flows"), Released.path("Plugins"))
    #expect(report.contains("29 passed"))
  }

  @Test(arguments: ["every-key", "showcase", "utf-16"])
  func aConfigMeansWhatItMeant(name: String) async throws {
    let printed = try await facet("config", "--config", Released.path("Configs/\(name).yaml"))
    let expected = try Value(json: Released.text("Configs/\(name).json"))
    let found = try Value(json: printed.replacing(Released.path("Configs"), with: "$FOLDER"))
    #expect(found.withoutAdditions(since: expected) == expected)
  }

  @Test(arguments: ["every-key", "utf-16"])
  func aConfigShowsWhatItShowed(name: String) async throws {
    let screen = try await facet(
      "--config", Released.path("Configs/\(name).yaml"), "--backend", "headless", "--no-state")
    #expect(try screen == Released.text("Configs/\(name).txt"))
  }

  @Test func savedStateOpensWholeBeforeAndAfterARunThatWrites() async throws {
    let weather = try LoopbackServer { _, connection in connection.respond(status: 404) }
    defer { withExtendedLifetime(weather) {} }
    try FileManager.default.copyItem(
      atPath: Released.path("State/state.sqlite"), toPath: home.path("state.sqlite"))
    func run(_ options: String...) async throws -> String {
      try await facet(
        "--config", Released.path("State/config.yaml"), "--state-dir", home.root, options[0], options[1],
        environment: ["WEATHER": weather.url("")])
    }
    let pages: KeyValuePairs = [
      "Counter": ["Count: 5"], "Laps": ["Count: -2"], "Notes": ["Some notes"],
      "Weather": ["Portland", "21.4°C"],
      "Todo": ["[ ] Buy milk", "[ ] Café \"Zoë\" 你好 🎉", "[✓] Post a letter"],
    ]
    for _ in ["as it was released", "as today's build has left it"] {
      for (page, texts) in pages {
        let screen = try await run("--backend=headless", "--page=\(page)")
        #expect(texts.filter { !screen.contains($0) } == [], "\(screen)")
      }
      _ = try await run("--backend", "json")
    }
  }

  @Test(arguments: ["methods", "requests"])
  func aClientIsAnsweredAsItWas(transcript: String) async throws {
    // Debian's python3-jsonpatch is installed for the system's Python, which need not be the first in PATH.
    let output = try await runProgram([
      "/usr/bin/python3", Project.path("Tests/Compatibility/replay.py"),
      Released.path("Protocol/\(transcript).txt"),
      Project.product("facet"), "--config", Released.path("Protocol/config.yaml"), "--backend", "json",
      "--no-state",
    ])
    #expect(output.status == 0, "after \(output.text.split(separator: "\n").last ?? "")\n\(output.errorText)")
  }

  @Test func theReleasedClientRuns() async throws {
    let output = try await runProgram([
      "python3", Released.path("Protocol/client.py"), Project.product("facet"), "--no-state",
      "--config", Released.path("Protocol/config.yaml"),
    ])
    #expect(output.status == 0 && output.text.hasSuffix("count: 43\n"), "\(output.text)\(output.errorText)")
  }
}
