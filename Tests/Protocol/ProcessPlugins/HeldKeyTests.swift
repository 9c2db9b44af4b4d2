import FacetScreen
import FacetSystem
import FacetTerminalSupport
import FacetTestSupport
import Testing

/// `/` makes the plugin show a field, once the gate is open.
struct HeldKeyTests {
  private let plugin: ScriptedPlugin

  init() throws { plugin = try ScriptedPlugin(start: "plain") }

  private func startedChrome() async throws -> ViewerScreen {
    let chrome = try plugin.makeChrome()
    try #require(await chrome.comesToShow("Ready"))
    try #require(await eventually { !chrome.isAwaitingView })
    return chrome
  }

  @Test func keysAndPastesReachTheFieldThatAnEarlierKeyAskedFor() async throws {
    let chrome = try await startedChrome()
    try chrome.press("/ q q")
    chrome.handle([.paste("rs"), .key(Key(.character("?")))])
    chrome.draw(at: .zero)
    chrome.viewer.workspace.runQueuedWork()
    #expect(chrome.exit == nil)
    try plugin.openGate()
    #expect(await chrome.comesToShow("QQRS?"))
    #expect(chrome.exit == nil && chrome.nextFrame == nil)
  }

  @Test func aKeyWaitsNoLongerThanTheLimit() async throws {
    let chrome = try await startedChrome()
    try chrome.press("/ q")
    for (time, hasQuit) in [
      (Duration.seconds(60), false), (.milliseconds(61_999), false), (.seconds(62), true),
    ] {
      chrome.draw(at: time)
      #expect(chrome.nextFrame == .seconds(62))
      chrome.viewer.workspace.runQueuedWork()
      #expect((chrome.exit != nil) == hasQuit)
    }
  }

  @Test(arguments: [("q", 10), ("ctrl+q", 2)])
  func eachAnswerExtendsTheWaitUpToALimit(key: String, limit: Int) async throws {
    let chrome = try await startedChrome()
    try chrome.press(String(repeating: "a ", count: 20) + key)
    try plugin.openGate()
    for second in 0...limit {
      #expect(chrome.exit == nil)
      chrome.draw(at: .seconds(second))
      try #require(await eventually { !chrome.isAwaitingView })
      // Closed, so that the plugin answers one key for each second.
      unlink(plugin.folder.path("script/open"))
      chrome.draw(at: .seconds(second))
      chrome.viewer.workspace.runQueuedWork()
      try plugin.openGate()
    }
    #expect(chrome.exit?.status == 0)
  }

  @Test(arguments: [("/ a b ctrl+c", 130), ("/ ctrl+q", 0), ("t t q", 0)])
  func someKeysNeverWait(keys: String, status: Int32) async throws {
    let chrome = try await startedChrome()
    try chrome.press(keys)
    #expect(chrome.exit?.status == status)
  }

  @Test func typingDoesNotWaitForItsOwnAnswers() async throws {
    let chrome = try await startedChrome()
    try plugin.openGate()
    await (try chrome.viewer.feature("script").send("find")).finish()
    unlink(plugin.folder.path("script/open"))
    try chrome.viewer.feature("script").send("tick")
    try chrome.press("a b c")
    #expect(chrome.rows.contains { $0.contains("abc") })
  }

  @Test func aTerminalIsWokenForAHeldKeyByTheAnswerAndByTheLimit() async throws {
    let config = "{plugin_paths: [.], features: {script: {settings: {start: plain}}}}"
    let command = [
      Project.product("facet"), "--no-state", "--config", try plugin.folder.write("c.yaml", config),
    ]
    let unanswered = try PseudoTerminal(command)
    try await unanswered.see("Ready")
    try await unanswered.send("/q")
    #expect(try await unanswered.exitStatus() == 0)

    try plugin.openGate()
    let answered = try PseudoTerminal(command)
    try await answered.see("Ready")
    try await answered.send("/qz")
    try await answered.see("QZ")
  }

  @Test func aFlowSaysWhereATerminalWouldNotHaveWaited() async throws {
    try plugin.openGate()
    try plugin.folder.write("script/slow", "")
    let run = try await plugin.play("- type: /q\n- see: Q", start: "plain")
    #expect(run.status == 0, "\(run.text)")
    #expect(run.text.contains("a.flow.yaml:3:3: note: a plugin took over 2s to draw"), "\(run.text)")
  }
}
