/// Large readings, each with its trend.
struct StatView: View {
  let measures: [Measure]
  let history: ChartHistory
  let scale: ChartScale

  var body: some View {
    // Readings with the same label take that label's lines in turn.
    var lines = Dictionary(grouping: history.lines, by: \.latest.label).mapValues { $0[...] }
    let tiles = measures.map { measure in
      let trend = lines[measure.label]?.popFirst().map(trend) ?? []
      return StatGrid.Tile(measure.label, text: measure.markedText, color: measure.color, trend: trend)
    }
    return ScrollView { StatGrid(tiles, minimum: scale.min, maximum: scale.max) }.id("output")
  }

  /// One point is no trend.
  private func trend(of line: ChartHistory.Line) -> [Double?] {
    line.points.count > 1 ? line.points.map(\.y) : []
  }
}
