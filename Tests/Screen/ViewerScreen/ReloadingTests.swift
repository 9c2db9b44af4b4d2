import Testing

@testable import FacetScreen

struct ReloadingTests {
  private let chrome: ViewerScreen

  init() throws { chrome = try ViewerScreen(.sample(["one", "login"])) }

  @Test func thePageTheFocusAndTheStateOutlastAReload() throws {
    try chrome.press("ctrl+n tab p")
    chrome.viewer.workspace.reload(.loaded(try .sample(["new", "one", "login"])))
    try chrome.press("w")
    #expect(chrome.viewer.pages.map(\.title) == ["New", "One", "Login"])
    #expect(chrome["login", "password"] == "pw")
  }

  @Test func newKeysAndColorsApplyAtOnce() throws {
    let factory = try WorkspaceFactory.sample(["one"]) {
      $0.instances[0].keys["increment"] = [Key(.character("k"))]
      $0.theme.inks[.background] = .indexed(4)
    }
    try chrome.press("ctrl+n")
    chrome.viewer.workspace.reload(.loaded(factory))
    try chrome.press("k +")
    #expect(chrome.rows[0] == "Count: 1")
    #expect(chrome.grid.cells.allSatisfy { $0.style.background == .indexed(4) })
  }

  @Test func aFailureIsShownUntilAReloadSucceeds() throws {
    chrome.viewer.workspace.reload(.failed("first"))
    chrome.viewer.workspace.reload(.failed("config.yaml:2:3: error: second\n  2 | a b\n    |   ^"))
    #expect(
      chrome.rows.dropLast().suffix(4) == [
        "",
        " Not reloaded  config.yaml:2:3: error: second",
        "                 2 | a b",
        "                   |   ^",
      ])
    chrome.viewer.workspace.reload(.loaded(try .sample(["one"])))
    #expect(!chrome.text.contains("Not reloaded"))
  }

  @Test(arguments: [("enter", false), ("y esc", false), ("tab enter", true)])
  func anUntrustedChangeAppliesOnlyOnPurpose(keys: String, isApplied: Bool) throws {
    let factory = try WorkspaceFactory.sample(["new"])
    chrome.viewer.workspace.reload(.needsTrust(summary: "It would run: make deploy") { .loaded(factory) })
    #expect(chrome.text.contains("It would run: make deploy"))
    chrome.draw(at: .zero)
    try chrome.press(keys)
    #expect(chrome.viewer.pages.map(\.title) == (isApplied ? ["New"] : ["One", "Login"]))
    #expect(!chrome.text.contains("make deploy"))
  }
}
