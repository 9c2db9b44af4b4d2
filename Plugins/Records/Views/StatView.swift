/// Large readings, each with its trend.
struct StatView: View {
  let measures: [Measure]
  let history: ChartHistory
  let scale: ChartScale
  let window: Duration?

  var body: some View {
    // Readings with the same label take that label's lines in turn.
    var lines = Dictionary(grouping: history.lines, by: \.latest.label).mapValues { $0[...] }
    let tiles = measures.map { measure in
      let line = lines[measure.label]?.popFirst()
      let ended = line.flatMap { $0.hasEnded ? $0.reading : nil }
      return StatGrid.Tile(
        measure.label, text: ended?.text ?? measure.markedText, color: ended?.color ?? measure.color,
        trend: line.map(trend) ?? [])
    }
    return ScrollView { StatGrid(tiles, minimum: scale.min, maximum: scale.max) }.id("output")
  }

  /// The values, each repeated for as long as it held, so that a gap is as wide as it was long.
  private func trend(of line: ChartHistory.Line) -> [Double?] {
    let end = history.end ?? 0
    let points = Array(line.points(in: window, before: end)) + (line.hasEnded ? [.init(x: end, y: nil)] : [])
    guard let first = points.first, let last = points.last, last.x > first.x else { return [] }
    let step = (last.x - first.x) / Double(points.count - 1)
    return points.indices.flatMap { index in
      let (before, point, after) = (
        points[max(0, index - 1)], points[index], points[min(index + 1, points.count - 1)]
      )
      // A gap lasts from the value before it to the one after.
      let start = point.y == nil && before.y != nil ? min(point.x, before.x + step) : point.x
      let stop = point.y != nil && after.y == nil ? start : after.x
      return repeatElement(point.y, count: max(1, Int(((stop - start) / step).rounded())))
    }
  }
}
