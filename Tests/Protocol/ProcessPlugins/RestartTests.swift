import FacetScreen
import FacetTestSupport
import Testing

struct RestartTests {
  @Test(arguments: [true, false])
  func thePaletteOrAReloadRevivesAPluginThatFailedFourTimes(usesPalette: Bool) async throws {
    let plugin = try ScriptedPlugin(start: "crash")
    let chrome = try plugin.makeChrome()
    func restart() throws {
      if usesPalette {
        try chrome.press("ctrl+p enter")
      } else {
        chrome.viewer.workspace.reload(.loaded(plugin.factory))
      }
    }
    #expect(await chrome.comesToShow("stays stopped"))
    try restart()
    #expect(await chrome.comesToShow("stays stopped"))
    #expect(plugin.startCount == 8)

    try plugin.folder.write("script/mended", "")
    try restart()
    let feature = try chrome.viewer.feature("script")
    await (try feature.send("add")).finish()
    #expect(try feature.state["count"] == 1)
    #expect(!chrome.rows.joined().contains("plugin"))

    chrome.viewer.workspace.reload(.loaded(plugin.factory))
    try chrome.press("ctrl+p")
    #expect(chrome.rows.joined().contains("Script: add") && !chrome.rows.joined().contains("restart"))
    #expect(plugin.startCount == 9)
  }
}
