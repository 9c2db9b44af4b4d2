import FacetScreen
import FacetTestSupport
import Testing

struct UrgentFrameTests {
  @Test func aKeysFrameLeavesAnotherPanesPluginToTheNext() async throws {
    let plugin = try ScriptedPlugin(start: "plain", page: "{title: Both, layout: {row: [counter, script]}}")
    let chrome = try plugin.makeChrome()
    try #require(await chrome.comesToShow("Ready"))
    let script = try chrome.viewer.feature("script")
    try script.send("show", arguments: ["kind": "text", "props": ["text": "Fresh"]])
    try #require(await eventually { script.root.props["text"] == "Fresh" })

    try chrome.press("+")
    chrome.draw(at: .zero, isUrgent: true)
    let screen = chrome.grid.rows.joined()
    #expect(screen.contains("Count: 1") && screen.contains("Ready") && chrome.needsDrawing, "\(screen)")
    chrome.draw(at: .zero)
    #expect(chrome.grid.rows.joined().contains("Fresh"))
    withExtendedLifetime(plugin) {}
  }
}
