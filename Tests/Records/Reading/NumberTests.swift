import FacetKernel
import Testing

@testable import FacetRecords

struct NumberTests {
  @Test(
    arguments: [
      ("42", 42), ("+45.0°C", 45), ("−3", -3), (".5", 0.5), ("5.", 5), ("1e3", 1_000), ("5eur", 5), ("$5", 5),
      ("0,435", 0.435), ("12,4%", 12.4), ("1234,567", 1_234.567), ("1,234,567", 1_234_567),
      ("1,234.5", 1_234.5),
      ("1.234,5", 1_234.5), ("1.234", 1.234), ("1'234", 1_234), ("1\u{202F}234,5", 1_234.5), ("1,234", nil),
      ("12:30", nil), ("2026-01-02", nil), ("1.2.3", nil), ("192.168.100.200", nil), ("1,2,3", nil),
      ("1e999", nil),
      ("nan", nil), ("-", nil), ("0x1F", nil),
    ] as [(String, Double?)])
  func aNumberIsReadRightOrNotAtAll(word: String, value: Double?) {
    #expect(Quantity(word[...])?.value == value)
  }

  @Test(
    arguments: [
      ("sda1: 87%", "sda1", 87, 100), ("3/10 tests (30%)", "tests (30%)", 3, 10),
      ("12:30 5eur,", "12:30", 5, nil),
      ("Core 0: +45.0°C  (high = +80.0°C)", "Core 0", 45, nil), ("5xx 3", "5xx", 3, nil),
      ("1K-blocks 7", "1K-blocks", 7, nil), ("5 min: 0.3", "5 min", 0.3, nil),
      ("5 files: 2 new", "files: 2 new", 5, nil),
      ("Battery 0: Discharging, 87%, 01:02:03 left", "Battery 0: Discharging", 87, 100),
      ("/dev/a 20G 5G 14G 30% /", "/dev/a", 30, 100), ("mem 512M/2G", "mem", 512, 2_048),
      ("temp=45.0'C", "temp", 45, nil),
      ("3 jobs (of 9)", "jobs (of 9)", 3, nil), ("Core 0: N/A", "Core 0", nil, nil),
      ("5xx NaN", "5xx", nil, nil),
    ] as [(String, String, Double?, Double?)])
  func theDigitsOfALabelAreNoReading(line: String, label: String, value: Double?, total: Double?) throws {
    let reading = try #require(Reading.lines(of: line).first)
    #expect(reading.label == label && reading.value == value && reading.total == total)
  }

  @Test func aLineThatLacksItsNumberIsKeptButAHeaderIsNot() {
    let readings = Reading.lines(of: "NAME USED\na 5\nb NaN\nc down")
    #expect(readings.map(\.label) == ["a", "b", "c"] && readings.map(\.value) == [5, nil, nil])
  }

  @Test func otherNumbersSettleAComma() {
    #expect(Reading.lines(of: "a 1,234\nb 0,5").map(\.value) == [1.234, 0.5])
    #expect(Reading.lines(of: "a 1,234\nb 1,000,000").map(\.value) == [1_234, 1e6])
    #expect(Reading.lines(of: "a 1,234\nb 5").map { $0.problem != nil } == [true, false])
  }

  @Test func unitsThatDifferAreCompared() {
    let sizes = Reading.lines(of: "512M /var\n2G /usr\n0 /tmp")
    #expect(sizes.map(\.value) == [0.5, 2, 0] && sizes.map(\.total) == [2, 2, 2])
    #expect(Reading.lines(of: "512M /var\n2G /usr", within: 4_000).map(\.value) == [512, 2_048])
    #expect(Reading.lines(of: "a 500 ms\nb 2 s").map(\.text) == ["500 ms", "2 s"])
    #expect(Reading.lines(of: "a 20G\nb 50G").map(\.total) == [nil, nil])
  }

  @Test(
    arguments: [
      ("0,435", [0.435]), ("1,234,567", [1_234_567]), ("cpu 12,4%", [12.4]), ("1, 2, 3", [1, 2, 3]),
      ("1,2,3\n4,5", [1, 2, 3, 4, 5]), ("1.5,2.5", [1.5, 2.5]), ("load: 0,52, 0,58", [0.52, 0.58]),
      ("Core 0: +45.0°C", [45]), ("1 NaN 3", [1, nil, 3]), ("1.1s 900ms", [1_100, 900]), ("none", []),
    ] as [(String, [Double?])])
  func aSeriesIsEveryNumber(text: String, values: [Double?]) {
    #expect(Series(text).values == values && Series(text).problem == nil)
  }

  @Test(arguments: ["1,234", "100,200,300"])
  func aSeriesThatCouldBeReadInTwoWaysNamesTheComma(text: String) {
    #expect(Series(text).problem?.contains("comma") == true)
  }

  @Test(arguments: [(",", "."), (".", ","), ("'", "."), ("\u{A0}", ",")])
  func anyCountrysNumbersReadBack(group: String, mark: String) {
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<200 {
      let groups =
        [Int.random(in: -999...999, using: &generator)].map { $0 == 0 ? 1 : $0 }
        + (0..<Int.random(in: 0...3, using: &generator)).map { _ in .random(in: 100...999, using: &generator)
        }
      let cents = Int.random(in: 10...99, using: &generator)
      let text = groups.map(String.init).joined(separator: group) + "\(mark)\(cents)"
      #expect(
        Reading.lines(of: "sum \(text)").first?.value
          == Double(groups.map(String.init).joined() + ".\(cents)"))
    }
  }
}
