import Testing

@testable import FacetScreen
@testable import FacetWorkspace

struct PaletteTests {
  private let chrome: ViewerScreen

  init() throws {
    chrome = try ViewerScreen(.sample(["one", "two", "login"]))
    try chrome.press("ctrl+p")
  }

  @Test func typingNarrowsTheActions() {
    chrome.type("crement")
    #expect(
      chrome.rows == [
        " 1 One   2 Two   3 Login",
        "╭─ Actions ────────────────────────────────────────────────╮",
        "│  crement                                            1/4  │",
        "│ ──────────────────────────────────────────────────────── │",
        "│  One: increment  Add one.                             +  │",
        "│  One: decrement  Take one away.                       -  │",
        "│  Two: increment  Add one.                             +  │",
        "│  Two: decrement  Take one away.                       -  │",
        "╰──────────────────────────────────────────────────────────╯",
        "",
        "",
        " enter run  esc close                           ctrl+q quit",
      ])
  }

  @Test func anActionOfAnotherPageIsRunThere() throws {
    chrome.type("twinc")
    try chrome.press("enter +")
    #expect([chrome["one", "count"], chrome["two", "count"]] == [0, 2])
  }

  @Test func theSelectionScrollsAndGoesRound() throws {
    try chrome.press("up")
    #expect(chrome.text.contains("Quit"))
    try chrome.press("down down enter")
    #expect(chrome["one", "count"] == -1)
  }

  @Test func aRowCanBeClickedAndAClickOutsideCloses() throws {
    chrome.click("One: increment")
    #expect(chrome["one", "count"] == 1)
    try chrome.press("ctrl+p")
    chrome.click("esc close")
    #expect(!chrome.text.contains("Actions"))
  }

  @Test func withNoMatchEnterDoesNothing() throws {
    chrome.type("qqq")
    try chrome.press("down up enter")
    #expect(chrome.text.contains("Nothing matches."))
    #expect(chrome.exit == nil)
  }

  @Test func aBadArgumentIsExplainedAndCanBeCorrected() throws {
    chrome.type("one set")
    try chrome.press("enter 4 x enter")
    #expect(
      chrome.rows == [
        " 1 One   2 Two   3 Login",
        "╭─ One: set ───────────────────────────────────────────────╮",
        "│ Set the count.                                           │",
        "│                                                          │",
        "│ value  4x                                                │",
        "│                                                          │",
        "│ bad arguments for 'set': 'value': expected a 64-bit      │",
        "│ whole number, found the string '4x'                      │",
        "│                                                          │",
        "│ [ Confirm ]  [ Cancel ]                                  │",
        "╰──────────────────────────────────────────────────────────╯",
        " enter confirm  esc cancel                      ctrl+q quit",
      ])
    try chrome.press("backspace 2 enter")
    #expect(chrome.rows[1] == "Count: 42")
  }

  @Test func textStaysTextAnOptionalArgumentMayBeLeftOutAndTheReplyIsShown() async throws {
    chrome.type("greet")
    try chrome.press("enter 1 2 enter enter")
    #expect(await chrome.settles { chrome.text.contains(" Reply  Hello, 12!") })
  }

  @Test func aKeyForAnActionThatNeedsArgumentsAsksForThem() throws {
    let chrome = try ViewerScreen(.sample(["one"]) { $0.instances[0].keys["set"] = [Key(.character("s"))] })
    try chrome.press("s 7 enter")
    #expect(chrome["one", "count"] == 7)
  }

  @Test func anActionOfUnknownShapeTakesItsArgumentsAsJSON() throws {
    var factory = try WorkspaceFactory.sample(["one"])
    factory.plugins = [Plugin(manifest: try Tally.plugin.manifest, start: Tally.plugin.start)]
    let chrome = try ViewerScreen(factory)
    try chrome.press("ctrl+p s e t")
    #expect(chrome.text.contains("alt+enter with arguments"))
    try chrome.press("alt+enter 5 enter")
    #expect(chrome.text.contains("write a JSON object"))
    try chrome.press("backspace")
    chrome.handle(.paste(#"{"value": 5}"#))
    try chrome.press("enter")
    #expect(chrome["one", "count"] == 5)
  }

  @Test func wordStartsAndRunsMatchBest() throws {
    #expect(FuzzyMatch("ta", in: "Counter: toggle auto")?.offsets == [9, 16])
    #expect(FuzzyMatch("SET", in: "Counter: reset")?.offsets == [11, 12, 13])
    #expect(FuzzyMatch("tes", in: "set") == nil)
    let (set, reset) = (FuzzyMatch("set", in: "Counter: set"), FuzzyMatch("set", in: "Counter: reset"))
    #expect(try #require(set).score > #require(reset).score)
  }
}
