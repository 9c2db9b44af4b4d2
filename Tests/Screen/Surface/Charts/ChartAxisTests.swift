import Testing

@testable import FacetScreen

struct ChartAxisTests {
  private func labels(_ props: Value, _ values: [Double], intervals: Int = 4, clock: WallClock = .utc)
    -> [String]
  {
    var axis = ChartAxis(props, values: values, clock: clock)
    if props["origin"] == nil { axis.roundOutward(intervals: intervals) }
    return axis.ticks(intervals: intervals).map(\.label)
  }

  @Test(
    arguments: [
      ("bytes", [1e6, 1e9], ["0", "256 MiB", "512 MiB", "768 MiB", "1 GiB"]),
      ("bytes", [8.06e9, 8.08e9], ["7680 MiB", "7688 MiB", "7696 MiB", "7704 MiB", "7712 MiB"]),
      ("duration", [0.2399, 1.8], ["0", "500 ms", "1 s", "1.5 s", "2 s"]),
      ("duration", [2, 110], ["0", "30 s", "1 min", "1.5 min", "2 min"]),
      ("duration", [1e-5, 3.9e-4], ["0", "100 µs", "200 µs", "300 µs", "400 µs"]),
      ("number", [0.2399, 8.439], ["0", "5", "10"]),
      ("number", [3, 1.9e6], ["0", "500000", "1M", "1.5M", "2M"]),
    ] as [(String, [Double], [String])])
  func ticksAreRoundInTheirUnit(format: String, values: [Double], expected: [String]) {
    #expect(labels(["format": .string(format)], values) == expected)
  }

  /// 2024-03-31 00:00 UTC, an hour before Europe's clocks went forward.
  private static let sunday = 1_711_843_200.0
  private let clock: Value = ["format": "seconds", "origin": .double(Self.sunday)]

  @Test(
    arguments: [
      (-20.0, 20.0, ["23:59:40", "23:59:50", "00:00:00", "00:00:10", "00:00:20"]),
      (100, 3600, ["00:15", "00:30", "00:45", "01:00"]),
      (-43_200, 43_200, ["12:00", "18:00", "Mar 31", "06:00", "12:00"]),
      (-2_000_000, 0, ["Mar 11", "Mar 18", "Mar 25"]),
      (-30_000_000, 0, ["Jul", "Oct", "2024"]),
      (-500_000_000, 0, ["2010", "2015", "2020"]),
    ] as [(Double, Double, [String])])
  func aClockHasDatesWhenItsSpanNeedsThem(low: Double, high: Double, expected: [String]) {
    #expect(labels(clock, [low, high]) == expected)
  }

  @Test func aClockIsRoundInItsOwnZone() {
    let kathmandu = WallClock { _ in 20_700 }
    #expect(labels(clock, [0, 14_400], clock: kathmandu) == ["06:00", "07:00", "08:00", "09:00"])
    let berlin = WallClock { Double($0) < Self.sunday + 3600 ? 3600 : 7200 }
    #expect(labels(clock, [-3600, 10_800], clock: berlin) == ["Mar 31", "01:00", "03:00", "04:00", "05:00"])
    let days = berlin.ticks(in: Self.sunday - 90_000...Self.sunday + 170_000, intervals: 4)
    #expect(days.map(\.label) == ["Mar 30", "Mar 31", "Apr 1", "Apr 2"])
    #expect(days[2].time - days[1].time == 23 * 3600)
  }

  @Test(arguments: 0..<300) func ticksAreFewInOrderAndDistinct(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    func size(_ powers: ClosedRange<Int>) -> Double {
      (Double("1e\(Int.random(in: powers, using: &random))") ?? 1) * .random(in: 1...10, using: &random)
    }
    let props: Value = [clock, ["format": "bytes"], ["format": "duration"], [:]][Int(seed % 4)]
    let (low, intervals) = (
      size(-3...10) * (Bool.random(using: &random) ? 1 : -1), Int.random(in: 1...12, using: &random)
    )
    let axis = ChartAxis(props, values: [low, low + size(0...11)], clock: .utc)
    let ticks = axis.ticks(intervals: intervals)
    #expect((1...2 * intervals + 2).contains(ticks.count))
    for (one, next) in zip(ticks, ticks.dropFirst()) {
      #expect(one.fraction < next.fraction)
      if ticks.count > 2 { #expect(one.label != next.label, "\(ticks)") }
    }
  }
}
