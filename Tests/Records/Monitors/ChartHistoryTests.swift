import FacetUI
import Testing

@testable import FacetRecords

struct ChartHistoryTests {
  private func polled(_ readings: [(time: Double, value: Double)], window: Duration? = .seconds(3600))
    -> ChartHistory
  {
    readings.reduce(ChartHistory()) { history, reading in
      history.adding(
        [Measure(label: "a", value: reading.value, text: "x")], at: Date(timeIntervalSince1970: reading.time),
        window: window)
    }
  }

  @Test func aClockThatIsSetBackTakesThePointsWithIt() {
    let points = polled([(9000, 1), (9010, 2), (5420, 3), (5430, 4)], window: .seconds(30)).lines[0].points
    #expect(points.map(\.x) == [5400, 5410, 5420, 5430] && points.map(\.y) == [1, 2, 3, 4])
  }

  @Test func aPollMovesNoPointThatClientsHave() {
    func points(after count: Int) -> [Value] {
      let history = polled((0..<count).map { (1.7e9 + Double($0), Double($0)) })
      let chart = ViewTree(ChartView(history: history, scale: ChartScale(), window: .seconds(3600))).root
      return chart.props["series"]?.array?.first?["points"]?.array ?? []
    }
    #expect(points(after: 51).count == 51)
    #expect(Array(points(after: 51).dropLast()) == points(after: 50))
  }

  @Test func aLongWindowKeepsASpike() {
    let points = polled((0..<3000).map { (Double($0), $0 == 123 ? 99 : 1) }).lines[0].points
    #expect(points.count <= 500 && points.contains(LineChart.Point(x: 123, y: 99)))
  }

  @Test func aWhileWithNoPollsIsAGap() {
    #expect(polled([0, 10, 20, 30, 900].map { ($0, 1) }).lines[0].points.map(\.y) == [1, 1, 1, 1, nil, 1])
  }

  @Test func aWordInPlaceOfANumberStaysInTheLegend() {
    let down = Measure(label: "a", text: "DOWN", level: .critical)
    #expect(
      ChartHistory().adding([down], at: .distantPast, window: nil).lines.map(\.latest.markedText) == [
        "DOWN !!"
      ])
  }

  @Test func eachSeriesIsSortedAndHasGapsByItsOwnStep() {
    let history = ChartHistory(
      series: [[30, 0, 10, 20, 200, 220], [0, 100, 200]].map { times in
        (Measure(label: "", text: ""), times.map { (Date(timeIntervalSince1970: $0), $0) })
      })
    #expect(history.lines.map { $0.points.map(\.y) } == [[0, 10, 20, 30, nil, 200, 220], [0, 100, 200]])
    #expect(history.end == 220)
  }

  @Test func aSeriesThatStopsEarlyIsNotShownAsCurrent() {
    let history = ChartHistory(
      series: [[0, 10, 20], [70, 80, 90], [80, 90, 100]].map { times in
        (Measure(label: "", text: "1"), times.map { (Date(timeIntervalSince1970: $0), 1) })
      })
    #expect(history.lines.map(\.reading.text) == ["1, ended", "1", "1"])
  }
}
