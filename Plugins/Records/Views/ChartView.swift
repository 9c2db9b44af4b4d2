/// A line for each label, over the time up to the last point.
struct ChartView: View {
  let history: ChartHistory
  let scale: ChartScale
  let window: Duration?

  var body: some View {
    let (end, lines) = (history.end ?? 0, shownLines)
    // Readings that were saved have no time.
    let hasTimes = end > Date.distantPast.timeIntervalSince1970 && history.end != nil
    // It changes once a day, so that a poll moves no point, and clients are sent only the new ones.
    let origin = hasTimes ? (end / 86_400).rounded(.down) * 86_400 : end
    let range = window.map { (end - origin - $0 / .seconds(1))...(end - origin) }
    return Group {
      LineChart(
        lines.map { series(of: $0, from: origin, until: end) },
        x: hasTimes ? .clock(in: range, origin: Date(timeIntervalSince1970: origin)) : .time(in: range),
        y: scale.axis, thresholds: scale.thresholds)
      if history.lines.count > lines.count {
        Text("… and \(history.lines.count - lines.count) more series").color(.muted).lineLimit(1)
      }
    }
  }

  /// Of too many, those in trouble come before the rest, and all keep their order.
  private var shownLines: [ChartHistory.Line] {
    let lines = history.lines
    let worst = lines.indices.sorted { lines[$0].latest.level > lines[$1].latest.level }
    return worst.prefix(ChartHistory.lineLimit).sorted().map { lines[$0] }
  }

  /// The line keeps its colour whatever its level, which shows in its reading.
  private func series(of line: ChartHistory.Line, from origin: Double, until end: Double) -> LineChart.Series
  {
    let points = line.points(in: window, before: end).map {
      LineChart.Point(x: (($0.x - origin) * 1000).rounded() / 1000, y: scale.plotted($0.y))
    }
    return LineChart.Series(line.latest.label, points: points, color: line.latest.ruleColor)
      .reading(line.reading.text, color: line.reading.color)
  }
}

extension Measure {
  /// The reading with its level's mark. The mark never stands alone.
  var markedText: String { (text.isEmpty ? "no reading" : text) + level.mark }
}
