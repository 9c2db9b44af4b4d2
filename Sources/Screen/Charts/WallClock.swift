import FacetLibc

/// Round times and dates, for an axis. Times are in seconds since 1970.
struct WallClock {
  /// The times that it can write, which are from the year 1653 to 8307.
  static var range: ClosedRange<Double> { -1e10...2e11 }

  private static var day: Int { 86_400 }
  private static var months: [String] {
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
  }

  /// The seconds by which the zone is ahead of UTC at a time.
  let offset: (Int) -> Int

  static var utc: WallClock { WallClock { _ in 0 } }

  static var local: WallClock {
    WallClock { seconds in
      var (time, parts) = (time_t(seconds), tm())
      return localtime_r(&time, &parts) == nil ? 0 : Int(parts.tm_gmtoff)
    }
  }

  /// About `intervals` round times, or fewer. Midnight is written as its date, and a new year as its number.
  func ticks(in range: ClosedRange<Double>, intervals: Int) -> [(time: Double, label: String)] {
    let least = (range.upperBound - range.lowerBound) / Double(max(1, intervals))
    let (low, high) = (Int(range.lowerBound.rounded(.up)), Int(range.upperBound.rounded(.down)))
    if let step = AxisFormat.timeSteps.first(where: { $0 >= least }).map(Int.init) {
      // Every zone is a whole number of quarter hours from UTC, on either side of a change of its clocks.
      let grain = step < 900 ? step : 900
      return stride(from: low / grain * grain, through: high, by: grain).compactMap { time in
        let wall = time + offset(time)
        return time >= low && wall % step == 0 ? (Double(time), label(ofWall: wall, step: step)) : nil
      }
    }
    let walls = midnights(
      from: low + offset(low), to: high + offset(high), leastDays: least / Double(Self.day))
    return walls.map { wall, label in (Double(wall - offset(wall - offset(wall))), label) }
      .filter { range.contains($0.time) }
  }

  func label(of time: Double) -> String { label(ofWall: Int(time) + offset(Int(time)), step: 1) }

  private func midnights(from low: Int, to high: Int, leastDays: Double) -> [(Int, String)] {
    if let step = [1, 2, 7, 14].first(where: { Double($0) >= leastDays }) {
      // The fifth day of 1970 was a Monday.
      return (low / Self.day...max(low, high) / Self.day).filter { ($0 - 4) % step == 0 }.map {
        ($0 * Self.day, label(ofWall: $0 * Self.day, step: Self.day))
      }
    }
    let step =
      [1, 2, 3, 6].first { Double($0) * 30.5 >= leastDays }
      ?? 12 * Int(AxisFormat.number.step(atLeast: max(1, leastDays / 365.25)).rounded())
    let (first, last) = (Self.month(ofWall: low), Self.month(ofWall: high))
    return stride(from: first / step * step, through: last, by: step).map { month in
      var parts = tm()
      (parts.tm_year, parts.tm_mon, parts.tm_mday) = (Int32(month / 12 - 1900), Int32(month % 12), 1)
      return (Int(timegm(&parts)), month % 12 == 0 ? String(month / 12) : Self.months[month % 12])
    }
  }

  private func label(ofWall wall: Int, step: Int) -> String {
    let parts = Self.parts(ofWall: wall)
    guard wall % Self.day != 0 || step < 60 else {
      return "\(Self.months[Int(parts.tm_mon)]) \(parts.tm_mday)"
    }
    return [parts.tm_hour, parts.tm_min, parts.tm_sec].prefix(step < 60 ? 3 : 2)
      .map { $0 < 10 ? "0\($0)" : "\($0)" }.joined(separator: ":")
  }

  /// Counted from the start of the year 0.
  private static func month(ofWall wall: Int) -> Int {
    let parts = parts(ofWall: wall)
    return (Int(parts.tm_year) + 1900) * 12 + Int(parts.tm_mon)
  }

  private static func parts(ofWall wall: Int) -> tm {
    var (time, parts) = (time_t(wall), tm())
    gmtime_r(&time, &parts)
    return parts
  }
}
