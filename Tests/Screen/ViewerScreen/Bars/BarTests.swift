import FacetScreen
import Testing

struct BarTests {
  @Test func theTabBarKeepsTheCurrentPageInView() throws {
    let chrome = try ViewerScreen(.sample((1...12).map { "p\($0)" }), width: 30)
    #expect(chrome.rows[0] == " 1 P1   2 P2   3 P3   4 P4  …")
    try chrome.viewer.show(page: "p9")
    #expect(chrome.rows[0] == "…  8 P8   9 P9   P10   P11  …")
  }

  @Test func hintsNameOnlyKeysThatWouldWork() throws {
    let keys = [Key(.character("c")), Key(.delete), Key(.character("r"), .control)]
    let chrome = try ViewerScreen(.sample(["login"]) { $0.instances[0].keys["clear"] = keys }, width: 62)
    #expect(chrome.rows.last == " ctrl+r clear  tab next  ctrl+p actions  f1 help  ctrl+q quit")
  }

  @Test func aPanesHintsLeaveRoomForThePaletteAndThePages() throws {
    let chrome = try ViewerScreen(.sample(["one", "two"]), width: 80)
    #expect(
      chrome.rows.last == " + increment  - decrement  a ask    ctrl+n page  ctrl+p actions  ? help  q quit")
  }

  @Test func howToLeaveIsTheLastHintToGo() throws {
    let chrome = try ViewerScreen(.sample(["one"]), width: 9)
    #expect(chrome.rows.last == "  q quit")
  }

  @Test func aWarningWrapsAndStaysUntilItIsDismissed() throws {
    let chrome = try ViewerScreen(.sample(["one"]), width: 32, height: 7)
    chrome.viewer.warn("the disk is full, so nothing is saved")
    try chrome.press("+")
    #expect(
      chrome.rows.suffix(3) == [
        " Warning  the disk is full, so",
        "          nothing is saved",
        " esc dismiss     ? help  q quit",
      ])
    try chrome.press("esc")
    #expect(!chrome.text.contains("Warning"))
  }

  @Test func manyWarningsLeaveRoomForTheFeature() throws {
    let chrome = try ViewerScreen(.sample(["one"]))
    for number in [1, 2, 3, 4, 5, 5] { chrome.viewer.warn("number \(number)") }
    #expect(
      chrome.rows.dropLast().suffix(4) == [5, 4, 3].map { " Warning  number \($0)" } + ["and 2 earlier"])
  }
}
