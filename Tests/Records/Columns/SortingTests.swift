import FacetKernel
import Testing

@testable import FacetRecords

struct SortingTests {
  private func column(_ cells: [String], _ conventions: AmountReader.Conventions = .init()) -> Column {
    var column = Column("", cells: Cells(texts: cells))
    var conventions = conventions
    conventions.now = Date(timeIntervalSince1970: 1_710_000_000)
    column.settle(declared: nil, conventions)
    return column
  }

  private func sorted(_ cells: [String], isDescending: Bool = false) -> [String] {
    column(cells).order(isDescending: isDescending).rows.map { cells[Int($0)] }
  }

  @Test(
    arguments: [
      (.number, ["-3", "2", "10", "n/a", ""]), (.number, ["0,5", "1,25", "10"]),
      (.number, ["950", "1,200", "5000"]),
      (.number, ["999", "1 200", "12 000"]), (.number, ["(500.00)", "5.00", "100.00"]),
      (.number, ["$-20.00", "-$3.00", "€ 1.200,00"]), (.number, ["100m", "250m", "1", "2"]),
      (.number, ["0", "1 (3d ago)", "2", "15"]), (.number, ["1234567890123456781", "1234567890123456782"]),
      (.number, ["3.25-", "1", "900", "2 million", "1.5bn"]), (.number, ["-1e3", "1e-3", "2E2"]),
      (.percent, ["9%", "10.5 %", "100%"]),
      (.bytes, ["0", "900K", "20M", "1.2G"]), (.bytes, ["5.1kb", "900mb", "1.2gb"]),
      (.bytes, ["512.3m", "1.2g"]),
      (.bytes, ["900 kB", "1 MiB", "2Gi"]), (.duration, ["45s", "12m", "2d3h", "2w", "1y"]),
      (.duration, ["900µs", "15ms", "1.5s", "1m30s"]), (.duration, ["20ms", "1min 3s", "2h 4min"]),
      (.duration, ["40 seconds ago", "About an hour ago", "3 hours ago", "2 weeks ago"]),
      (.duration, ["00:07", "59:10", "01:02:03", "2-04:00:00"]), (.time, ["2024-12-31", "2025-01-02"]),
      (.time, ["2024-01-01T12:00:00+05:30", "2024-01-01T07:00:00Z", "2024-01-01 02:30:00.5 -0500"]),
      (.time, ["12/31/2023", "1/5/2024", "2/1/2024"]), (.time, ["31/12/2023", "2/1/2024", "1/5/2024"]),
      (.time, ["2027-01-01 23:16:51.394739+01", "2027-01-01 23:16:51+00"]),
      (.duration, ["23:00:00", "1 day", "3 days 02:03:04.5"]),
      (.time, ["31.12.2023", "05.01.2024"]), (.time, ["31-Dec-23", "5-Jan-24"]),
      (.time, ["Jan 5", "Feb 1", "Apr 9"]),
      (.time, ["12:10 AM", "9:00 AM", "12:30 PM", "1:00 PM"]),
      (.time, ["Jun  3  2022", "Dec 24 10:00", "Feb  1 09:00"]),
      (
        .time,
        ["Mon, 02 Jan 2006 15:04:05 GMT", "02/Jan/2006:15:04:05 -0700", "Tue Jan 3 01:00:00 2006 +0100"]
      ),
      (.time, ["Dec 31 23:59:58", "Jan  1 00:00:01", "Mar  9 10:00:00"]),
      (.time, ["-infinity", "0044-03-15", "2024-01-01", "infinity"]),
      (.time, ["12:00:00+05:30", "08:00:00+00", "04:00:00-05"]),
      (
        .duration,
        ["-1 days +02:00:00", "-00:00:05", "1 day -02:00:00", "1 mon", "1 year 2 mons 3 days 04:05:06"]
      ),
      (.duration, ["2h ago", "5min ago", "45min left", "3h 5min left", "1 day 2h left"]),
      (.duration, ["PT45S", "PT5M", "PT1H30M", "P2D", "P1M"]),
      (.duration, ["900µs", "<1ms", "1ms", "2s", ">2s"]),
      (.bytes, ["900 Kbits/sec", "941 Mbits/sec", "1.2 Gbits/sec"]), (.number, ["800 MHz", "2.4 GHz"]),
      (.number, ["$900", "$5K", "$300M", "$2B"]), (.number, ["1 file", "2 files", "10 files"]),
      (.version, ["2.0-1~bpo1", "2.0-1", "9.2p1-2", "1:1.0-3", "2:0.9"]),
      (.version, ["1.0.dev1", "1.0a1", "1.0rc1", "1.0", "1.0.post1", "1.0.1", "1.1.1", "1.1.1n"]),
      (.version, ["1.9.2", "v1.10.0-rc1", "1.10.0", "1.10.0.1", "2.0.0"]),
      (.address, ["9.0.0.1", "10.0.0.2:80", "10.0.0.10", "::1", "fe80::2", "fe80::a"]),
      (.text, ["api", "Émile", "Web-2", "web-10", "Zoë"]), (.text, ["арбуз", "Борщ", "яблоко"]),
    ] as [(ColumnType, [String])])
  func aColumnSortsByWhatItsCellsMean(type: ColumnType, cells: [String]) {
    #expect(column(cells).type == type)
    #expect(sorted(cells.reversed()) == cells)
  }

  @Test func emptyCellsAreLastEitherWay() {
    #expect(sorted(["", "1", "2"], isDescending: true) == ["2", "1", ""])
  }

  @Test func whatTheCellsLeaveOpenHasNoAmountAndNamesItsSetting() {
    let dates = ["1/5/2024", "2/3/2024"]
    #expect(
      column(dates).amounts[0] == nil && column(dates).amounts.problem?.hasSuffix("set 'dates'") == true)
    #expect(column(dates, .init(dates: .dayFirst)).order(isDescending: false).rows == [1, 0])
    let german = ["12.000", "999"]
    #expect(column(german, .init(likelyDecimal: .comma)).amounts.problem?.hasSuffix("set 'decimal'") == true)
    #expect(column(german, .init(decimal: .comma)).amounts[0] == 12_000)
    #expect(column(german + ["1,5"], .init(likelyDecimal: .comma)).amounts[0] == 12_000)
    #expect(column(german).amounts[0] == 12)
  }

  @Test func unitsThatAreNotKnownAreNotCompared() {
    let amounts = column(["900 g", "2 kg"]).amounts
    #expect(
      amounts.values.allSatisfy(\.isNaN)
        && amounts.problem == "“900 g” and “2 kg” have units that cannot be compared")
  }

  @Test(arguments: [
    ("-1 days +02:00:00", -79_200), ("-1 years -2 mons", -36_720_000), ("-1h30m", -5_400), ("PT1.5S", 1.5),
  ])
  func eachPartOfAnIntervalHasItsSign(cell: String, seconds: Double) {
    #expect(column([cell]).amounts[0] == seconds)
  }

  @Test func aLongColumnHasTheTypeOfAllItsCells() {
    func type(_ cell: (Int) -> String) -> ColumnType {
      var column = column((0..<4_000).map(cell))
      column.keepAmounts()
      return column.type
    }
    #expect(type { $0 == 1_234 ? "5K" : "900" } == .bytes)
    #expect(type { $0 % 997 == 5 ? "15ms" : "" } == .duration)
    #expect(type { $0 % 11 == 0 ? "word" : "7" } == .number)
    #expect(type { $0 % 2 == 0 || $0 == 1 ? "7" : "word" } == .number)
    #expect(type { $0 % 2 == 0 && $0 > 0 ? "7" : "word" } == .text)
  }

  @Test func aColumnKeepsItsTypeWhileItsCellsFit() {
    var column = Column("", cells: Cells(texts: ["5m", "12m"]))
    column.settle(declared: nil, earlier: .duration)
    #expect(column.amounts[0] == 300)
  }

  @Test func everyDayOfFourCenturiesIsOneDayAfterTheLast() {
    let days = stride(from: -25_000, to: 125_000, by: 97).map {
      Date(timeIntervalSince1970: Double($0) * 86_400 + 3_723)
    }
    #expect(column(days.map { $0.ISO8601Format() }).amounts.values == days.map(\.timeIntervalSince1970))
  }

  @Test(arguments: [false, true])
  func manyRowsSortAsAPlainStableSortWould(isDescending: Bool) {
    var random = SeededGenerator(seed: 7)
    let numbers = (0..<3_000).map { _ in Double(Int.random(in: -400...400, using: &random)) / 8 }
    let words = (0..<3_000).map { _ in
      "a-long-shared-start-"
        + (0..<Int.random(in: 0...12, using: &random)).map { _ in Bool.random(using: &random) ? "a" : "b" }
        .joined()
    }
    func plain<Key: Comparable>(_ keys: [Key]) -> [UInt32] {
      keys.indices.sorted { isDescending ? keys[$1] < keys[$0] : keys[$0] < keys[$1] }.map(UInt32.init)
    }
    #expect(
      column(numbers.map { String($0) + "0000" }).order(isDescending: isDescending).rows == plain(numbers))
    #expect(column(words).order(isDescending: isDescending).rows == plain(words))
  }

  @Test func noCellTrapsAReader() {
    var random = SeededGenerator(seed: 3)
    let pieces = [
      "0", "9", "99999999999999999999", "e", "-", "+", ":", "/", ".", ",", " ", "(", ")", "%", "m", "Jan",
      "€", "T", "pm", "::",
    ]
    let cells = Cells(
      texts: (0..<5_000).map { _ in
        (0..<Int.random(in: 1...9, using: &random)).compactMap { _ in pieces.randomElement(using: &random) }
          .joined()
      })
    for type in ColumnType.allCases {
      var column = Column("", cells: cells)
      column.settle(declared: type)
      #expect(Set(column.order(isDescending: false).rows).count == cells.count)
    }
  }
}
