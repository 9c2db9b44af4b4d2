import FacetScreen
import Testing

struct FocusCursorTests {
  private struct Form: Feature {
    let initialState = 0

    func update(_ state: inout Int, _ action: Int) -> Effect<Int> {
      state = action
      return .none
    }

    func view(_ state: Int, send: Send<Int>) -> some View {
      Button("Go") {}
      Picker("Size", selection: send.binding(state) { $0 }, options: [0, 1, 2])
      List(count: 3, selection: send.binding(Int?.some(state)) { $0 ?? 0 }) { Text("row \($0)") }
    }
  }

  /// What is shown from the cursor on.
  private func read(_ chrome: ViewerScreen) -> String? {
    let rows = chrome.rows
    return chrome.cursor.map { String(rows[$0.y].dropFirst($0.x)) }
  }

  @Test func theCursorIsOnTheControlTheOptionOrTheRow() throws {
    let plugin = makePlugin("form", Form()) { _ in [] }
    var configuration = Configuration()
    configuration.instances = [.init(id: "form", manifest: try plugin.manifest, settings: [:])]
    #expect(read(try ViewerScreen(WorkspaceFactory(configuration: configuration, plugins: [plugin]))) == nil)
    configuration.cursorFollowsFocus = true
    let chrome = try ViewerScreen(WorkspaceFactory(configuration: configuration, plugins: [plugin]))
    #expect(read(chrome) == "[ Go ]")
    try chrome.press("tab right")
    #expect(read(chrome) == "● 1  ○ 2")
    try chrome.press("tab down")
    #expect(read(chrome)?.hasSuffix("row 2") == true)
  }
}
