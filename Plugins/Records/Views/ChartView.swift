/// A line for each label, over the time up to the last poll.
struct ChartView: View {
  let history: ChartHistory
  /// The unit of the points.
  let unit: String?
  let options: MonitorOptions

  var body: some View {
    let seconds = history.times.map { $0.timeIntervalSince(history.times.last ?? $0) }
    let series = history.lines.map { line in
      LineChart.Series(
        line.latest.label + line.latest.level.mark,
        points: zip(seconds, line.values).map { .init(x: $0, y: $1) },
        color: line.latest.color)
    }
    let values = history.lines.flatMap(\.values).compactMap(\.self)
    let range =
      options.min == nil && options.max == nil
      ? nil : options.scale.range(from: values.min() ?? 0, to: values.max() ?? 0)
    return LineChart(
      series, x: .time(in: options.window.map { -($0 / .seconds(1))...0 }),
      y: .number(in: range, unit: options.numberStyle.suffix ?? unit ?? "", decimals: options.decimals))
  }
}
