import FacetTesting
import Testing

struct TableOverflowTests {
  private func table(hasTitles: Bool = true, pinsFirst: Bool = false) -> some View {
    let columns = (1...12).map { Table.Column(hasTitles ? "col\($0)" : "", isPinned: pinsFirst && $0 == 1) }
    return Table(count: 1, columns: columns) { _ in
      for index in 1...12 { Text("v\(index)").frame(width: 5) }
    }
  }

  @Test func theHeaderCountsTheColumnsOnTheRightAndMarksThoseOnTheLeft() {
    let tester = ViewTester(table(), width: 24, height: 2)
    tester.expectRows(["col1   col2   col3   +9›", "v1     v2     v3     v4"])
    tester.press("right")
    #expect(tester.rows[0] == "‹col2  col3   col4   +8›")
    for _ in 0..<12 { tester.press("right") }
    #expect(tester.rows[0] == "‹col…  col11  col12")
  }

  @Test func aClickOnAMarkScrolls() {
    let tester = ViewTester(table(pinsFirst: true), width: 24, height: 2)
    tester.click(x: 23, y: 0)
    #expect(tester.rows[0].hasPrefix("col1  ‹col3"))
    tester.click(x: 6, y: 0)
    #expect(tester.rows[0].hasPrefix("col1   col2"))
  }

  @Test(arguments: [true, false]) func thereIsAMarkExactlyWhileTheLastColumnIsNotWhole(hasTitles: Bool) {
    for width in 10...90 {
      let screen = plainRows(of: table(hasTitles: hasTitles), width, 2).joined()
      #expect(screen.contains(">") == (width < 82), "\(width): \(screen)")
    }
  }
}
