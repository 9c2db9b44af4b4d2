import FacetTesting
import Testing

struct StatGridTests {
  private let grid = StatGrid([
    StatGrid.Tile("api", text: "42.5 ms", trend: [1, nil, 8]),
    StatGrid.Tile("pay", text: "907 ms !!", color: .error),
  ])

  @Test func withRoomTheFiguresAreLargeAndTheTextStays() {
    ViewTester(grid, width: 33, height: 5).expectRows([
      "api 42.5 ms       pay 907 ms !!",
      "╻ ╻╺━┓ ┏━╸        ┏━┓┏━┓╺━┓",
      "┗━┫┏━┛ ┗━┓        ┗━┫┃ ┃  ┃",
      "  ╹┗━╸.╺━┛ ms     ╺━┛┗━┛  ╹ ms !!",
      "▁▁▁▁▁     █████",
    ])
  }

  @Test func withLessTheyWrapAsText() {
    ViewTester(grid, width: 15, height: 4).expectRows(["api 42.5 ms", "▁▁▁▁▁     █████", "pay 907 ms !!"])
    #expect(plainRows(of: grid, 9, 2) == ["a 42.5 ms", "907 ms !!"])
    #expect(plainRows(of: grid, 0, 0) == [])
  }

  @Test func aSpikeSurvivesInANarrowTrend() {
    let trend = (0..<10_000).map { $0 == 4321 ? 9.0 : 1 }
    #expect(
      ViewTester(StatGrid([.init("", text: "1", trend: trend)]), width: 5, height: 2).rows[1] == "▁▁█▁▁")
  }

  @Test func aClientThatDoesNotKnowItHasText() {
    #expect(ViewTree(grid).root.children.map { $0.props["text"] } == ["api 42.5 ms", "pay 907 ms !!"])
  }
}
