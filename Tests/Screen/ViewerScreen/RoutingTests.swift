import FacetScreen
import Testing

struct RoutingTests {
  private let chrome: ViewerScreen

  init() throws {
    let pages: [WorkspacePage] = [.row("Home", "one", "login", "two"), .row("More things", "three")]
    chrome = try ViewerScreen(.sample(["one", "login", "two", "three"], pages: pages), width: 90)
  }

  private var counts: [Value?] { ["one", "two", "three"].map { chrome[$0, "count"] } }

  @Test func aKeyGoesToTheControlThenThePanesBindingsThenTheWorkspace() throws {
    try chrome.press("enter + tab + q")
    #expect(counts == [2, 0, 0])
    #expect(chrome["login", "name"] == "+q")
    try chrome.press("ctrl+r ctrl+q x")
    #expect(chrome["login", "name"] == "")
    #expect(chrome.exit?.status == 0)
  }

  @Test func aBindingOfThePaneBeatsOneOfTheWorkspace() throws {
    let chrome = try ViewerScreen(
      .sample(["one"]) { $0.instances[0].keys["increment"] = [Key(.character("q"))] })
    try chrome.press("q +")
    #expect(chrome["one", "count"] == 1)
    #expect(chrome.rows.last?.hasSuffix("ctrl+q quit") == true)
  }

  @Test func aKeyThatTheConfigChoseBeatsAControlAndItsHint() throws {
    let chrome = try ViewerScreen(
      .sample(["one"]) { $0.instances[0].keys["decrement"] = [Key(.enter)] }, width: 90)
    #expect(chrome.rows.last?.matches(of: /enter \w+/).map(\.0) == ["enter decrement"])
    try chrome.press("enter")
    #expect(chrome["one", "count"] == -1)
    try chrome.press("a enter +")
    #expect(chrome["one", "count"] == 0, "a dialog's button keeps the key")
  }

  @Test func aKeyThatTheConfigChoseForTheWorkspaceBeatsAControl() throws {
    let chrome = try ViewerScreen(.sample(["one", "two"]) { $0.keys[.nextPage] = [Key(.enter)] })
    try chrome.press("enter + +")
    #expect([chrome["one", "count"], chrome["two", "count"]] == [0, 2])
  }

  @Test func aKeyThatTheConfigChoseYieldsToTypingButNotToAShortcut() throws {
    let keys = try ["x", "left", "alt+a"].map { try Key(parsing: $0) }
    let chrome = try ViewerScreen(.sample(["login"]) { $0.instances[0].keys["clear"] = keys })
    try chrome.press("x left a")
    #expect(chrome["login", "name"] == "ax")
    try chrome.press("alt+a")
    #expect(chrome["login", "name"] == "")
  }

  @Test func aDialogKeepsPlainKeysFromThePaneAndTheWorkspace() throws {
    try chrome.press("a + q tab tab +")
    #expect(chrome.exit == nil)
    try chrome.press("esc +")
    #expect(counts == [1, 0, 0])
  }

  @Test(arguments: ["", "tab", "a", "?", "ctrl+p"])
  func anInterruptEndsItFromAnywhere(keys: String) throws {
    try chrome.press(keys + " ctrl+c")
    #expect(chrome.exit?.status == 130)
  }

  @Test func tabVisitsEveryControlOfEveryPaneAndGoesRound() throws {
    try chrome.press("tab n")
    #expect(!chrome.isEditingSecret)
    try chrome.press("tab p")
    #expect(chrome.isEditingSecret)
    try chrome.press("tab + tab + + shift+tab shift+tab w")
    #expect(counts == [2, 1, 0])
    #expect([chrome["login", "name"], chrome["login", "password"]] == ["n", "pw"])
  }

  @Test func pagesChangeByKeyAndEachKeepsItsFocus() throws {
    try chrome.press("ctrl+o ctrl+o ctrl+n + ctrl+n + + alt+2 + alt+9 + alt+n +")
    #expect(counts == [0, 3, 3])
  }

  @Test func aRunOfOneKeyIsRoutedAfreshUnlessItsActionRepeats() throws {
    chrome.type(String(repeating: "+", count: 500))
    try chrome.press("- - a a enter enter")
    #expect(counts == [499, 0, 0])
  }

  @Test func aClickFocusesItsPaneOrChoosesItsTab() throws {
    chrome.click("Two")
    try chrome.press("+")
    chrome.click("More things")
    chrome.click("More ]")
    #expect(counts == [0, 1, 1])
  }

  @Test func theMouseCanBeTurnedOff() throws {
    let chrome = try ViewerScreen(.sample(["one"]) { $0.usesMouse = false })
    chrome.click("More")
    #expect(chrome["one", "count"] == 0)
  }

  @Test func aTapPrefersTheFocusedPane() throws {
    try chrome.tap(label: "More")
    try chrome.tap(id: "password")
    #expect(chrome.isEditingSecret)
    try chrome.press("ctrl+o")
    try chrome.tap(id: "more")
    try chrome.tap(label: "More things")
    try chrome.tap(label: "More")
    #expect(counts == [1, 1, 1])
  }

  @Test func whatIsNotThereIsNamedWithANearMatch() {
    #expect(throws: FacetError(.notFound, "nothing to tap is labelled 'Mroe'; did you mean 'More'?")) {
      try chrome.tap(label: "Mroe")
    }
    #expect(throws: FacetError(.notFound, "there is no page 'Hoem'; did you mean 'Home'?")) {
      try chrome.viewer.show(page: "Hoem")
    }
  }
}
