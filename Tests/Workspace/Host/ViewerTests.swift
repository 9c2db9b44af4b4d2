import FacetTodo
import FacetWireSupport
import FacetWorkspace
import Testing

struct ViewerTests {
  private let host: WorkspaceHost
  private let (first, second): (Viewer, Viewer)

  init() throws {
    host = try WorkspaceHost(.desks("desk"), ownsProcess: false)
    (first, second) = (try host.makeViewer(), try host.makeViewer())
  }

  @Test func stateIsSharedAndEachViewerHearsOfAChangeOnce() throws {
    try first.feature("desk").send("note", arguments: ["text": "a"])
    #expect(first.takeChanged().map(\.id) == ["desk"])
    try first.feature("desk").send("note", arguments: ["text": "b"])
    #expect(second.hasChanges && second.takeChanged().map(\.notes) == [["a", "b"]])
    #expect(!second.hasChanges && first.takeChanged().count == 1 && first.takeChanged().isEmpty)
  }

  @Test func listWindowsAndHookStateAreEachViewersOwn() throws {
    let (mine, theirs) = (try first.feature("desk"), try second.feature("desk"))
    try mine.dispatch(Node.Event(.window, target: "rows", value: ["start": 500, "count": 2]))
    try mine.dispatch(Node.Event(.press, target: "drawer"))
    #expect(mine.node("rows")?.children.map { $0.props["text"] } == ["row 500", "row 501"])
    #expect(theirs.node("rows")?.children.first?.props["text"] == "row 0")
    #expect([mine, theirs].map { $0.node("drawer")?.props["label"] } == ["Open", "Shut"])
  }

  @Test func aViewerThatLeavesChangesNothingForTheOthers() throws {
    do {
      let third = try host.makeViewer()
      #expect(try third.feature("desk").node("drawer") != nil)
    }
    try first.feature("desk").send("note", arguments: ["text": "a"])
    #expect(second.takeChanged().map(\.notes) == [["a"]])
  }

  @Test func everyViewerGetsAWarning() {
    host.workspace?.warn("mind")
    #expect(first.takeWarnings() == ["mind"] && second.takeWarnings() == ["mind"])
  }

  @Test func anotherViewersFocusDoesNotEndAnEdit() throws {
    let host = try WorkspaceHost(
      WorkspaceFactory(config: "features: {todo: {}}", plugins: [.todo]), ownsProcess: false)
    let viewers = [try host.makeViewer(), try host.makeViewer()]
    let (editor, other) = (try viewers[0].feature("todo"), try viewers[1].feature("todo"))
    try editor.send("add", arguments: ["title": "Milk"])
    try editor.dispatch(Node.Event(.submit, target: "items", value: 0))
    for feature in [other, editor] { try feature.dispatch(Node.Event(.focus, target: "edit", value: true)) }
    try other.dispatch(Node.Event(.focus, target: "edit", value: false))
    try editor.dispatch(Node.Event(.change, target: "edit", value: "Oat milk"))
    try editor.dispatch(Node.Event(.focus, target: "edit", value: false))
    #expect(try other.node("edit") == nil && other.state["items"]?.array?.first?["title"] == "Oat milk")
  }

  @Test func aReloadKeepsWhatAViewerHasOpenedAndRaisesTheRevision() throws {
    let opened = try second.open(plugin: "desk", settings: [:], snapshot: nil)
    #expect(first.features.map(\.id) == ["desk"] && second.features.map(\.id) == ["desk", opened.id])
    let revision = first.revision
    host.workspace?.reload(.loaded(.desks("new")))
    #expect(first.revision > revision && first.features.map(\.id) == ["new"])
    #expect(try second.feature(opened.id) === opened)
    host.workspace?.reload(.failed("a mistake"))
    #expect(first.takeWarnings() == ["the config was not reloaded: a mistake"])
  }

  @Test func aBackendCanMatchKeysAndAskForArguments() throws {
    let feature = try first.feature("desk")
    #expect(feature.actions.filter { $0.isBound(to: "Control+Y") }.map(\.name) == ["copy"])
    #expect(first.commands.filter { $0.isBound(to: "Control+P") }.map(\.name) == ["palette"])
    #expect(first.theme["error"] == "red" && first.theme["background"] == nil)
    let (text, status) = (feature.arguments(of: "note")?.first, feature.arguments(of: "exit")?.first)
    #expect(text?.schema == ["type": "string"] && text?.value(from: "12") == "12")
    #expect(status?.prompt == "a whole number" && status?.value(from: "12") == 12)
  }
}
