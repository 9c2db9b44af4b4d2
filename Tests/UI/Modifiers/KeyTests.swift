import FacetTesting
import Testing

struct KeyTests {
  let log = Log()

  @Test func theInnermostViewWins() {
    let tester = ViewTester(
      VStack {
        Button("One") {}.onKey("x") { log("inner") }.onKey("x", "y") { log("outer") }
        Button("Two") {}
      }.onKey("x", "y", "z") { log("stack") })
    tester.press("x", "y", "z", "tab", "x")
    #expect(log.take() == ["inner", "outer", "stack", "stack"])
  }

  @Test func aControlKeepsItsKeysFromTheViewsAroundIt() {
    let tester = ViewTester(
      Holding("") { text in
        VStack { TextField("", text: text) }.onKey("a", "ctrl+a", "ctrl+s", "enter") { log("stack") }
      })
    tester.press("a", "ctrl+a", "b", "ctrl+s", "enter")
    tester.expectRows(["ba"])
    #expect(log.take() == ["stack", "stack"])
  }

  @Test func aKeyOnAControlReplacesItsOwnButNotALetter() {
    let tester = ViewTester(Holding("") { TextField("", text: $0).onKey("a", "ctrl+a") { log("field") } })
    tester.press("a", "ctrl+a", "b")
    tester.expectRows(["ab"])
    #expect(log.take() == ["field"])
  }

  @Test func aListHasTheKeysOfItsSelectedRow() {
    let tester = ViewTester(
      Holding(Int?.none) { selection in
        VStack {
          List(count: 3, selection: selection) { row in Text("\(row)").onKey("x") { log(row) } }
          Button("Next") { log("next") }
        }.onKey("down", "x") { log("stack") }
      })
    tester.press("x", "down", "x", "down", "x", "tab", "enter", "down")
    #expect(log.take() == ["stack", "0", "1", "next", "stack"])
  }

  @Test func escapeGoesToTheInnermostOfKeysAndCancels() {
    let tester = ViewTester(
      VStack {
        VStack { Button("One") {}.onCancel { log("cancel") } }.onKey("esc") { log("hidden") }
        VStack { Button("Two") {} }.onKey("esc") { log("key") }
      }.onCancel { log("outer") })
    tester.press("esc", "tab", "esc")
    #expect(log.take() == ["cancel", "key"])
  }

  @Test func aDialogHidesTheKeysOutsideIt() {
    let tester = ViewTester(
      VStack { Dialog("Sure?") { Button("Yes") {} }.onKey("y") { log("yes") } }.onKey("x") { log("stack") })
    tester.press("x", "y")
    #expect(log.take() == ["yes"])
  }

  @Test func theFocusMovesIntoAViewThatGainsAControl() {
    let tester = ViewTester(
      Holding(false) { isLoaded in
        VStack {
          if isLoaded.value { Button("Open") { log("open") } } else { Text("Empty") }
        }.onKey("r") { isLoaded.value.toggle() }
      })
    tester.press("r", "enter", "r")
    tester.expectRows(["Empty"])
    #expect(log.take() == ["open"])
  }

  @Test func aClientSendsAKeyAsTheNodeSpellsIt() throws {
    let tree = ViewTree(Text("").onKey("Control+S", label: "save") { log("save") }.onKey("shift+g") {})
    #expect(tree.root.props["keys"] == [["key": "ctrl+s", "label": "save"], ["key": "G"]])
    try tree.dispatch(Node.Event(.keyPress, target: "/", value: "ctrl+s"))
    #expect(log.take() == ["save"])
    let error = #expect(throws: FacetError.self) {
      try tree.dispatch(Node.Event(.keyPress, target: "/", value: "q"))
    }
    #expect(error?.message.contains("expected one of 'ctrl+s', 'G'") == true)
  }

  @Test func aNameThatIsNoKeyIsReported() {
    let tree = ViewTree(Text("").onKey("entr", "ctrl+c", "x") {}, report: { log($0) })
    #expect(tree.root.props["keys"] == [["key": "x"]])
    #expect(
      log.take() == ["onKey: unknown key 'entr'; did you mean 'enter'?", "onKey: ctrl+c always ends the run"])
  }
}
