/// The readings of each label over time: those of the polls so far, or those of data that has its own times.
struct ChartHistory: Sendable {
  struct Line {
    var latest: Measure
    /// In order of `x`, which is in seconds since 1970.
    var points: [LineChart.Point]
    /// Whether its own times stop well before those of the others, so that `latest` is not current.
    var hasEnded = false
  }

  /// The most lines that a chart shows.
  static let lineLimit = 12
  /// The most lines that polls add to, as each of many tiles has a trend.
  private static let polledLimit = 100
  fileprivate static let pointLimit = 500

  private(set) var lines: [Line] = []
  /// The time of the last point, in seconds since 1970.
  private(set) var end: Double?
  /// The seconds between the last few polls.
  private var steps: [Double] = []

  init() {}

  /// Takes points in any order. A step that is much longer than its series' usual one is a gap.
  init(series: [(latest: Measure, points: [(time: Date, value: Double?)])]) {
    let end = series.lazy.flatMap(\.points).map(\.time.timeIntervalSince1970).filter(\.isFinite).max()
    self.end = end
    lines = series.map { latest, given in
      let points = given.map { LineChart.Point(x: $0.time.timeIntervalSince1970, y: $0.value) }
        .filter(\.x.isFinite).sorted { $0.x < $1.x }
      let longest = Self.longestUsual(of: zip(points, points.dropFirst()).map { $1.x - $0.x })
      var broken: [LineChart.Point] = []
      broken.reserveCapacity(points.count)
      for point in points {
        if let last = broken.last, point.x - last.x > longest {
          broken.append(.gap(between: last.x, point.x))
        }
        broken.append(point)
      }
      return Line(
        latest: latest, points: broken, hasEnded: points.last.map { (end ?? 0) - $0.x > longest } ?? false)
    }
  }

  /// A label that `measures` lacks gets a gap. With no window, the last points are kept. However long it runs, it
  /// holds a bounded number of them.
  func adding(_ measures: [Measure], at time: Date, window: Duration?) -> ChartHistory {
    var next = self
    let now = time.timeIntervalSince1970
    next.advance(to: now)
    var unclaimed = measures
    for index in next.lines.indices {
      let old = next.lines[index].latest
      let found = unclaimed.firstIndex { $0.label == old.label }.map { unclaimed.remove(at: $0) }
      next.lines[index].points.append(.init(x: now, y: found?.value))
      next.lines[index].latest = found ?? Measure(label: old.label, text: "", ruleColor: old.ruleColor)
      next.lines[index].trim(to: window.map { now - $0 / .seconds(1) })
    }
    next.lines += unclaimed.prefix(Self.polledLimit).map {
      Line(latest: $0, points: [.init(x: now, y: $0.value)])
    }
    // One that has a word in place of a number, such as DOWN, stays in the legend.
    next.lines.removeAll { $0.latest.text.isEmpty && $0.points.allSatisfy { $0.y == nil } }
    // Lines that have ended make room for those that go on.
    while next.lines.count > max(Self.lineLimit, min(measures.count, Self.polledLimit)) {
      next.lines.remove(at: next.lines.firstIndex { $0.latest.text.isEmpty } ?? next.lines.count - 1)
    }
    return next
  }

  private mutating func advance(to now: Double) {
    defer { end = now }
    guard let end else { return }
    let step = now - end
    if step < 0 {
      // The clock was set back, so the earlier polls are moved to where it would have put them.
      let shift = step - (steps.last ?? 1)
      for index in lines.indices {
        lines[index].points = lines[index].points.map { .init(x: $0.x + shift, y: $0.y) }
      }
    } else if step > 0 {
      // No polls were made for a while, as when the machine slept.
      if steps.count > 2, step > 2 * Self.longestUsual(of: steps) {
        for index in lines.indices { lines[index].points.append(.gap(between: end, now)) }
      }
      steps = steps.suffix(19) + [step]
    }
  }

  /// The longest step that is no gap. It allows for one missed sample, and for times that are uneven throughout.
  private static func longestUsual(of steps: [Double]) -> Double {
    let sorted = steps.filter { $0 > 0 }.sorted()
    guard !sorted.isEmpty else { return .infinity }
    return max(2.5 * sorted[(sorted.count - 1) / 2], 2 * sorted[(sorted.count - 1) * 9 / 10])
  }
}

extension ChartHistory.Line {
  /// The current value, with its level's mark and colour.
  var reading: (text: String, color: Color?) {
    hasEnded ? (latest.markedText + ", ended", .muted) : (latest.markedText, latest.level.color)
  }

  /// The points of the `window` before `end`, or all.
  func points(in window: Duration?, before end: Double) -> ArraySlice<LineChart.Point> {
    points.drop { point in window.map { point.x < end - $0 / .seconds(1) } ?? false }
  }

  fileprivate mutating func trim(to start: Double?) {
    guard let start else {
      points = points.suffix(ChartHistory.pointLimit)
      return
    }
    points.removeAll { $0.x < start }
    if points.count > ChartHistory.pointLimit {
      points = points.thinned(toSlices: ChartHistory.pointLimit / 3)
    }
  }
}

extension LineChart.Point {
  fileprivate static func gap(between start: Double, _ end: Double) -> Self {
    Self(x: (start + end) / 2, y: nil)
  }
}
