import FacetTerminalSupport
import FacetTestSupport
import Testing

struct FirstPageTests {
  @Test func theShippedConfigFillsItsPanesAndGivesTheCounterTheKeys() async throws {
    let terminal = try PseudoTerminal([
      Project.product("facet"), "--config", Project.path("config.yaml"), "--no-state",
    ])
    for text in ["[ Increment ] [ Decrement ]", "What needs to be done?", "Memory ", "Threads:"] {
      try await terminal.see(text)
    }
    try await terminal.send("+")
    try await terminal.see("Count: 1")
    try await terminal.send("q")
    #expect(try await terminal.exitStatus() == 0)
  }

  @Test func withNoConfigTheStarterRunsAndKeepsItsState() async throws {
    let folder = try TemporaryFolder()
    for count in 1...2 {
      let terminal = try PseudoTerminal(
        [Project.product("facet")], directory: folder.root, environment: ["HOME": folder.root])
      try await terminal.see("Count: \(count - 1)")
      try await terminal.send("+q")
      #expect(try await terminal.exitStatus() == 0)
    }
  }
}
