import FacetTesting
import Testing

struct DragAndSizeTests {
  let log = Log()

  @Test func aDragCountsFromWhereTheViewWasAtThePress() {
    let tester = ViewTester(
      Holding(2) { left in
        HStack(spacing: 0) {
          Spacer().frame(width: left.value)
          Text("box").onDrag { drag in
            log("\(drag.start.x) \(drag.position.x),\(drag.position.y) \(drag.hasEnded)")
            left.value = 2 + drag.position.x - drag.start.x
          }
        }
      }, height: 1)
    tester.drag(from: (3, 0), to: (9, 4))
    #expect(log.take() == ["1 7,4 false", "1 7,4 true"])
    tester.expectRows(["        box"])
  }

  @Test func neitherAClickNorAControlsDragIsOne() {
    let tester = ViewTester(
      VStack {
        Text("Title")
        Slider(value: Binding(0) { _ in log("slid") }, in: 0...1)
      }.onDrag { _ in log("dragged") })
    tester.click(x: 1, y: 0)
    tester.drag(from: (20, 1), to: (30, 1))
    #expect(log.take() == ["slid", "slid"])
  }

  @Test func aViewIsToldEachSizeOnceEvenWhileDisabled() {
    let view = Text("a").border().disabled().onResize { log("\($0.width)x\($0.height)") }
    let tester = ViewTester(view, width: 10, height: 5)
    for (width, height) in [(10, 5), (3, 3), (1, 1), (0, 0)] {
      tester.resize(width: width, height: height)
      _ = tester.rows
    }
    #expect(log.take() == ["8x3", "1x1", "0x0"])
  }

  @Test func aReaderTakesTheRoomThatIsLeft() {
    let view = VStack {
      Text("Title")
      SizeReader { Text("\($0.width) by \($0.height)") }
    }
    ViewTester(view, width: 12, height: 4).expectRows(["Title", "12 by 3"])
  }

  @Test func contentThatFillsAReaderDoesNotKeepItFromShrinking() {
    let view = VStack {
      SizeReader { size in
        for _ in 0..<size.height { Text(String(repeating: "x", count: size.width)) }
      }
      Text("Footer")
    }
    ViewTester(view, width: 6, height: 3).expectRows(["xxxxxx", "xxxxxx", "Footer"])
  }

  @Test func aViewThatResizesItselfForEverIsStillDrawn() {
    let view = Holding(1) { width in
      HStack { Text("x").frame(width: width.value).onResize { width.value = 3 - $0.width } }
    }
    ViewTester(view).expectRows(["x"])
  }

  @Test func aSizeBelowZeroIsRefused() {
    let tree = ViewTree(Text("").onResize { log($0) })
    #expect(throws: FacetError.self) {
      try tree.dispatch(Node.Event(.sizeChange, target: "/", value: ["width": -1, "height": 1]))
    }
  }
}
