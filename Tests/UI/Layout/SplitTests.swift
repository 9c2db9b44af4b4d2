import FacetTesting
import Testing

struct SplitTests {
  let log = Log()

  private func split(isVertical: Bool = false) -> Split {
    Split(isVertical: isVertical) {
      Text("a").frame(minWidth: 2)
    } second: {
      Button("b") { log("b") }
    }
  }

  @Test func theKeysMoveTheDividerAsFarAsEachSideAllows() {
    let tester = ViewTester(split(), width: 21, height: 1)
    tester.expectRows(["a         │[ b ]"])
    tester.press("shift+tab", "left", "left", "right")
    tester.expectRows(["a        ┃[ b ]"])
    tester.press("shift+left")
    tester.expectRows(["a ┃[ b ]"])
    tester.press("end", "right", "left")
    tester.expectRows(["a             ┃[ b ]"])
  }

  @Test func aDragMovesItAndLeavesTheFocus() {
    let tester = ViewTester(split(isVertical: true), width: 5, height: 5)
    tester.drag(from: (3, 2), to: (0, 1))
    tester.expectRows(["a", "─────", "[ b ]"])
    tester.drag(from: (3, 1), to: (0, 99))
    tester.expectRows(["a", "", "", "─────", "[ b ]"])
    tester.press("enter")
    #expect(log.take() == ["b"])
  }

  @Test func itKeepsItsShareAtEverySize() {
    let view = Split(position: Binding(0.25) { log($0) }, first: { Text("a") }, second: { Text("b") })
    #expect([17, 9, 3, 1, 0].flatMap { plainRows(of: view, $0, 1) } == ["a   #b", "a #b", "a#b", "#", ""])
    let tester = ViewTester(view, width: 11)
    tester.press("right")
    #expect(log.take() == ["0.4"])
    #expect(plainRows(of: Split(position: .nan, first: { Text("a") }, second: {}), 5, 1) == ["a #"])
  }

  @Test func aShareOutOfRangeIsRefused() {
    let tree = ViewTree(split())
    #expect(throws: FacetError.self) {
      try tree.dispatch(Node.Event(.change, target: tree.root.id, value: 2))
    }
  }
}
