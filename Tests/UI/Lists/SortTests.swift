import FacetTesting
import Testing

struct SortTests {
  struct File: Identifiable {
    let id: String
    let size: Int
  }

  private func table(columns: Set<Int>? = nil, sort: Table.Sort? = nil) -> some View {
    let files = [File(id: "b", size: 10), File(id: "c", size: 9), File(id: "a", size: 10)]
    return Holding(sort) { sort in
      Table(sort.value?.sorted(files, by: \.id, \.size) ?? files, columns: ["Name", "Size"]) { file in
        Text(file.id)
        Text("\(file.size)")
      }
      .sortable(sort, columns: columns)
    }
  }

  @Test func aTitleSortsAndThenReverses() {
    let tester = ViewTester(table())
    tester.expectRows(["Name    Size", "b       10", "c       9", "a       10"])
    tester.click(x: 9, y: 0)
    tester.expectRows(["Name    Size ▲", "c       9", "b       10", "a       10"])
    tester.tap("Size")
    tester.expectRows(["Name    Size ▼", "b       10", "a       10", "c       9"])
  }

  @Test func theKeysGoRoundTheColumnsAndReverse() {
    let tester = ViewTester(table())
    let titles = ["s", "S", "s", "s"].map { key in
      tester.press(key)
      return tester.rows[0]
    }
    #expect(titles == ["Name ▲  Size", "Name ▼  Size", "Name    Size ▲", "Name ▲  Size"])
  }

  @Test func onlyTheGivenColumnsSort() {
    let tester = ViewTester(table(columns: [1]))
    tester.click(x: 0, y: 0)
    #expect(tester.rows[0] == "Name  Size")
    let tree = ViewTree(table(columns: [1]))
    #expect(throws: FacetError.self) {
      try tree.dispatch(Node.Event(.sortChange, target: tree.root.id, value: ["column": 0]))
    }
  }

  @Test func titlesForClicksOnlyTakeNoKeysAndKeepNoRoom() {
    let tester = ViewTester(
      Holding(Table.Sort?.none) { sort in
        Table([File(id: "b", size: 10)], columns: [Table.Column("Name", width: 4), "Size", "Kind"]) { file in
          for cell in [file.id, "\(file.size)", "text"] { Text(cell) }
        }
        .sortable(sort, clickOnly: true)
      })
    tester.press("s")
    #expect(tester.rows[0] == "Name  Size  Kind")
    tester.tap("Size")
    #expect(tester.rows[0] == "Name  Size ▲  Kind")
    tester.tap("Name")
    #expect(tester.rows[0] == "Name ▲  Size  Kind")
  }

  @Test func atTheSmallestSizesAndInASCII() {
    let view = table(sort: Table.Sort(column: 0, isDescending: true))
    #expect([14, 5, 1, 0].map { plainRows(of: view, $0, 4)[0] } == ["Name v  Size", "Na~ v", "N", ""])
  }
}
