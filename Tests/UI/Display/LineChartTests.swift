import FacetTestSupport
import FacetTesting
import Testing

struct LineChartTests {
  private let chart = LineChart(
    [
      LineChart.Series("api", points: [(-120, 5), (-60, 38), (0, 21.456)].map(LineChart.Point.init)),
      LineChart.Series(
        "pay",
        points: [(-900, 500), (-120, 30), (-90, 30), (-60, nil), (-30, 0), (0, 0)].map(LineChart.Point.init)),
    ], x: .time(in: -120...0), y: .number(unit: " ms"))

  @Test func itHasALegendAxesAndALineForEachSeries() {
    ViewTester(chart, width: 36, height: 10).expectRows([
      "● api 21.46 ms  ● pay 0 ms",
      "40 ms┤             ⢀⡠⠒⠤⣀⡀",
      "     │⣀⣀⣀⣀⣀⣀⣀⣀   ⡠⠔⠁    ⠈⠑⠢⠤⣀",
      "     │        ⢀⠔⠊            ⠉⠑⠢⢄⣀",
      "20 ms┤      ⡠⠒⠁                   ⠉⠒",
      "     │   ⣀⠔⠉",
      "     │⢀⠤⠊",
      " 0 ms┤⠁                     ⣀⣀⣀⣀⣀⣀⣀⣀",
      "     └──────────────────────────────",
      "     -2m            -1m            0",
    ])
  }

  @Test func withoutColourEachSeriesHasAMark() {
    #expect(
      plainRows(of: chart, 36, 10) == [
        "* api 21.46 ms  + pay 0 ms",
        "40 ms+             ******",
        "     |++++++++   ***    *****",
        "     |        ***            *****",
        "20 ms+      ***                   **",
        "     |   ***",
        "     |***",
        " 0 ms+*                     ++++++++",
        "     +------------------------------",
        "     -2m            -1m            0",
      ])
  }

  @Test func theAxesAndTheLegendGiveWayToTheLines() {
    ViewTester(chart, width: 10, height: 2).expectRows(["⠒⠒⢒⠤⠒⠉⠒⠢⠤⣀", "⠔⠊⠁    ⣀⣀⣀"])
    #expect(plainRows(of: chart, 1, 1) == ["+"])
    #expect(plainRows(of: chart, 0, 0) == [])
  }

  @Test(
    arguments: [
      ([], ["1.0", "0.5", "0.0"]), ([7], ["10", "5", "0"]), ([-3, 8], ["10", "0", "-10"]),
      ([0.011, 0.029], ["0.03", "0.02", "0.01"]), ([1000.1, 1000.3], ["1000.3", "1000.2", "1000.1"]),
    ] as [([Double], [String])])
  func theRangeEndsOnRoundNumbers(values: [Double], labels: [String]) {
    let rows = plainRows(of: LineChart([LineChart.Series(values: values)]), 30, 7).prefix(5)
    #expect(rows.filter { $0.contains("+") }.map { $0.prefix { $0 != "+" }.filter { $0 != " " } } == labels)
  }

  @Test(arguments: 0..<60) func anyNumbersAtAnySizeAreDrawn(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let numbers: [Double] = [0, 1, -1, 0.3, 1e-300, 1e-11, 1e15, 1e299, 1.7e308, -1.7e308, 1 + 1e-15]
    func number() -> Double { numbers.randomElement(using: &random) ?? 0 }
    let points = (0..<1 + seed % 4).map { _ in LineChart.Point(x: number(), y: number()) }
    let junk = [LineChart.Point(x: .nan, y: 1), LineChart.Point(x: points[0].x, y: .infinity)]
    let view = LineChart(
      [LineChart.Series(points: points + junk)], x: seed.isMultiple(of: 2) ? .time() : .number())
    let rows = plainRows(of: view, .random(in: 1...70, using: &random), .random(in: 1...12, using: &random))
    #expect(rows.joined().contains("*"), "\(points)")
  }

  @Test func aThresholdIsInViewAndTheLegendHasItsOwnWords() {
    let chart = LineChart(
      [LineChart.Series(values: [0.1, 0.1]).reading("100 ms")], y: .duration().limited(minimum: 0),
      thresholds: [LineChart.Threshold(0.5), LineChart.Threshold(1, color: .error)])
    #expect(
      plainRows(of: chart, 16, 8).prefix(6) == [
        "* 100 ms", "   1 s+---------", "      |", "500 ms+---------", "      |", "     0+*********",
      ])
  }

  @Test func aCrowdedLegendCutsLabelsAndThenCountsTheRest() {
    let chart = LineChart((1...6).map { LineChart.Series("\($0)-of-a-long-name", values: [Double($0)]) })
    #expect(plainRows(of: chart, 52, 6).prefix(2).joined().hasSuffix("# 5-of-a-long~ 5  @ 6-of-a-long~ 6"))
    #expect(plainRows(of: chart, 44, 3)[0] == "* 1-of-a-long~ 1  + 2-of-a-long~ 2  +4 more")
  }

  @Test(arguments: 0..<10) func thinningKeepsSpikesGapsAndEnds(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    var points = (0..<20_000).map { LineChart.Point(x: Double($0), y: .random(in: 0...1, using: &random)) }
    let marked = (0..<9).map { $0 * 2000 + Int.random(in: 1..<1000, using: &random) }
    for index in marked { points[index].y = [50, -50, nil][index % 3] }
    let thinned = points.thinned(toSlices: 100)
    #expect(thinned.count < 220 && thinned.map(\.x) == thinned.map(\.x).sorted())
    #expect(Set(thinned).isSuperset(of: (marked + [0, 19_999]).map { points[$0] }))
  }

  @Test func aClientThatDoesNotKnowItHasSparklines() {
    let node = ViewTree(chart).root
    #expect(node.children.map { $0.children.map(\.kind) } == [[.text, .sparkline], [.text, .sparkline]])
    #expect(node.props["x"] == ["minimum": -120.0, "maximum": 0.0, "format": "seconds"])
  }
}
