/// The readings of each label over time. However long it runs, it holds a bounded number of points.
struct ChartHistory: Sendable {
  struct Line {
    var latest: Measure
    /// One for each of the history's times.
    var values: [Double?]
  }

  static let lineLimit = 12
  private static let pointLimit = 500

  private(set) var times: [Date] = []
  private(set) var lines: [Line] = []

  /// A label that `measures` lacks gets a gap. With no window, the last points are kept.
  func adding(_ measures: [Measure], at time: Date, window: Duration?) -> ChartHistory {
    var next = self
    let seconds = window.map { $0 / .seconds(1) }
    // In a long window, a point that is too near the one before it gives way to the new one.
    if let seconds, times.count > 1,
      time.timeIntervalSince(times[times.count - 2]) < seconds / Double(Self.pointLimit / 2)
    {
      next.keep(0..<times.count - 1)
    }
    next.times.append(time)
    var unclaimed = measures
    for index in next.lines.indices {
      let found = unclaimed.firstIndex { $0.label == next.lines[index].latest.label }.map {
        unclaimed.remove(at: $0)
      }
      next.lines[index].values.append(found?.value)
      next.lines[index].latest = found ?? next.lines[index].latest
    }
    next.lines += unclaimed.map {
      Line(latest: $0, values: Array(repeating: nil, count: next.times.count - 1) + [$0.value])
    }
    let expired = next.times.prefix { time.timeIntervalSince($0) > seconds ?? .infinity }.count
    next.keep(max(expired, next.times.count - Self.pointLimit - 1)..<next.times.count)
    next.lines.removeAll { $0.values.allSatisfy { $0 == nil } }
    // Lines that have ended make room for those that go on.
    while next.lines.count > Self.lineLimit {
      next.lines.remove(at: next.lines.firstIndex { $0.values.last == .some(nil) } ?? next.lines.count - 1)
    }
    return next
  }

  private mutating func keep(_ range: Range<Int>) {
    times = Array(times[range])
    for index in lines.indices { lines[index].values = Array(lines[index].values[range]) }
  }
}
