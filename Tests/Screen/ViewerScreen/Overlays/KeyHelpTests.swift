import FacetScreen
import Testing

struct KeyHelpTests {
  @Test func itListsTheKeysAsTheyAreBound() throws {
    let factory = try WorkspaceFactory.sample(["one"]) {
      $0.keys = [.help: [Key(.character("h"))], .quit: [Key(.character("x")), Key(.function(10))]]
    }
    let chrome = try ViewerScreen(factory, width: 40)
    try chrome.press("h")
    #expect(
      chrome.rows == [
        "╭─ Keys ───────────────────────────────╮",
        "│ One                                  │",
        "│ +       Add one.                     │",
        "│ -       Take one away.               │",
        "│ a       ask                          │",
        "│ enter   press                        │",
        "│                                      │",
        "│ Everywhere                           │",
        "│ x, f10  Quit.                        │",
        "│ h       Show the keys.               │",
        "╰──────────────────────────────────────╯",
        " esc close                     f10 quit",
      ])
  }

  @Test(arguments: ["esc", "?", "q"])
  func itScrollsAndCloses(key: String) throws {
    let chrome = try ViewerScreen(.sample(["one"]))
    let before = chrome.rows
    try chrome.press("? + end")
    #expect(chrome.text.contains("Focus the next pane."))
    try chrome.press(key)
    #expect(chrome.rows == before)
    #expect(chrome.exit == nil)
  }
}
