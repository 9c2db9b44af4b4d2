import FacetTesting
import Testing

struct ChoiceTests {
  let log = Log()

  private var select: some View {
    Holding("GET") { method in
      VStack { Select("Method", selection: method, options: ["GET", "POST", "PUT", "PATCH"]) }.onKey("q") {
        log("q")
      }
    }
  }

  private var menu: Menu {
    Menu(
      "File",
      items: [
        Menu.Item("Revert", isEnabled: false) { log("revert") },
        Menu.Item("Save", detail: "ctrl+s") { log("save") }, Menu.Item("Save as") { log("save as") },
      ])
  }

  @Test func aSelectDropsDownAtItsChoice() {
    let tester = ViewTester(select)
    tester.expectRows(["Method [ GET   ▾ ]"])
    tester.press("enter", "down")
    tester.expectRows([
      "Method [ GET   ▾ ]", "       ╭─────────╮", "       │ GET     │", "       │›POST    │",
      "       │ PUT     │",
      "       │ PATCH   │", "       ╰─────────╯",
    ])
    tester.press("enter")
    tester.expectRows(["Method [ POST  ▾ ]"])
    tester.press("space", "down", "esc")
    tester.expectRows(["Method [ POST  ▾ ]"])
  }

  @Test func lettersFindAnOptionOnlyWhileItIsOpen() {
    let tester = ViewTester(select)
    tester.press("q", "enter", "q", "p", "a")
    tester.expectText("›PATCH")
    tester.press("p", "p", "space")
    tester.expectRows(["Method [ PUT   ▾ ]"])
    #expect(log.take() == ["q"])
  }

  @Test func theMouseAndTapsChoose() {
    let tester = ViewTester(select)
    tester.click(x: 9, y: 0)
    tester.click(x: 9, y: 4)
    tester.expectRows(["Method [ PUT   ▾ ]"])
    tester.tap("Method")
    tester.tap("PATCH")
    tester.expectRows(["Method [ PATCH ▾ ]"])
  }

  @Test func aSelectInARowOpens() {
    let view = List(count: 2, selection: Binding(0) { _ in }) { _ in
      Select(selection: Binding(Int?.none) { log($0 ?? 0) }, options: [7, 8], placeholder: "Size")
    }
    let tester = ViewTester(view)
    tester.expectRows(["▌ [ Size ▾ ]", "  [ Size ▾ ]"])
    tester.click(x: 4, y: 0)
    tester.tap("8")
    #expect(log.take() == ["8"])
  }

  @Test func aMenuSkipsWhatIsDisabled() {
    let tester = ViewTester(menu)
    tester.press("enter")
    tester.expectRows([
      "[ File ▾ ]", "╭──────────────╮", "│ Revert       │", "│›Save  ctrl+s │", "│ Save as      │",
      "╰──────────────╯",
    ])
    tester.click(x: 2, y: 2)
    tester.press("up", "enter", "enter", "s", "enter")
    #expect(log.take() == ["save", "save as"])
  }

  @Test func atTheSmallestSizesAndInASCII() {
    #expect(
      [18, 12, 6, 1].flatMap { plainRows(of: select, $0, 1) } == [
        "Method [ GET   v ]", "M [ GET  v ]", "GET  v", "G",
      ])
    #expect([10, 1].flatMap { plainRows(of: menu, $0, 1) } == ["[ File v ]", "F"])
    for side in 0...1 {
      let tester = ViewTester(menu, width: side, height: side)
      tester.press("enter", "enter")
      #expect(log.take() == ["save"])
    }
  }

  @Test func aClientUsesTheNodeOrItsFallback() throws {
    let tree = ViewTree(menu)
    #expect(throws: FacetError.self) { try tree.dispatch(Node.Event(.select, target: "/", value: 0)) }
    try tree.dispatch(Node.Event(.select, target: "/", value: 1))
    try tree.dispatch(Node.Event(.press, target: tree.root.children[2].id))
    #expect(log.take() == ["save", "save as"])

    let form = ViewTree(select)
    let picker = try #require(form.root.first { $0.kind == .picker })
    try form.dispatch(Node.Event(.select, target: picker.id, value: 2))
    #expect(form.root.children[0].props["selection"] == 2)
  }
}
