final class SeriesChartView: DrawnView {
  private static let usualColors: [Value] = ["accent", "magenta", "green", "yellow", "cyan", "red"]

  private var series: [Value] { props.list("series") }
  /// How many pixels from the left the pointer is, while it is over the chart.
  private var pointer: Double?

  override var leastSize: (width: Int, height: Int) { (20, 5) }
  override var summary: String {
    series.map { "\($0.text("label")) \(reading(of: $0))" }.joined(separator: ", ")
  }

  override func build() -> Object {
    let area = super.build()
    let motion = area.addController(gtk_event_controller_motion_get_type())
    for signal in ["motion", "leave"] {
      listen(motion, signal) { [self] in
        pointer = $0.first?.number
        gtk_widget_queue_draw(widget())
      }
    }
    return area
  }

  private func points(of series: Value) -> [(x: Double, y: Double?)] {
    series.list("points").compactMap { point in
      point.array?.first?.double.map { ($0, point.array?[safe: 1]?.double) }
    }
  }

  private func reading(of series: Value) -> String {
    series["text"]?.string ?? points(of: series).last?.y.map {
      Axis(props["y"] ?? [:], spanning: []).label($0)
    } ?? ""
  }

  private func color(at index: Int) -> GdkRGBA {
    Colors.rgba(series[index]["color"])
      ?? color(of: [:], usual: Self.usualColors[index % Self.usualColors.count])
  }

  override func draw(_ painter: Painter) {
    let (line, ink, all, thresholds) = (
      Double(Cell.line), painter.ink, series.map(points), props.list("thresholds")
    )
    let (top, bottom) = (drawLegend(painter) + 0.7 * line, painter.height - 1.25 * line)
    let intervals = Int((bottom - top) / (2 * line)).clamped(1, 8)
    let across = Axis(props["x"] ?? [:], spanning: all.joined().map(\.x))
    var up = Axis(
      props["y"] ?? [:], spanning: all.joined().compactMap(\.y) + thresholds.compactMap { $0.number("value") }
    )
    for _ in 1...2 { up.roundOutward(intervals: intervals) }
    let ticks = up.ticks(intervals: intervals)
    let (left, right) = (
      (ticks.map { widget.size(of: painter.small($0.label)).width }.max() ?? 0) + 9, painter.width - 4
    )
    let x = { left + across.share(of: $0) * (right - left) }
    let y = { (bottom - up.share(of: $0) * (bottom - top)).rounded() + 0.5 }
    for tick in ticks {
      painter.line([(left, y(tick.value)), (right, y(tick.value))], color: ink.faded(0.1))
      painter.write(
        painter.small(tick.label), at: (left - 6, y(tick.value)), anchor: (1, 0.5), color: ink.faded(0.65))
    }
    for tick in across.ticks(intervals: Int((right - left) / (5 * line)).clamped(1, 12)) {
      let anchor = (x: x(tick.value) > right - 1.5 * line ? 1 : 0.5, y: 1.0)
      painter.write(
        painter.small(tick.label), at: (x(tick.value), painter.height), anchor: anchor, color: ink.faded(0.65)
      )
    }
    for threshold in thresholds {
      guard let value = threshold.number("value"), up.contains(value) else { continue }
      painter.line(
        [(left, y(value)), (right, y(value))], color: Colors.rgba(threshold["color"]) ?? ink, isDashed: true)
    }
    for (index, points) in all.enumerated() {
      let placed = points.filter { across.contains($0.x) }.map { point in
        point.y.map { (x: x(point.x), y: y($0)) }
      }
      painter.curve(placed, color: color(at: index), floor: all.count == 1 ? bottom : nil)
    }
    let found = pointer.map { readings(in: all, across: across, nearest: $0, x: x) } ?? []
    guard let pointer, let time = found.map(\.x).min(by: { abs(x($0) - pointer) < abs(x($1) - pointer) })
    else {
      return set_accessible_text(widget(), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary)
    }
    painter.line([(x(time), top), (x(time), bottom)], color: ink.faded(0.4))
    for each in found { painter.line([(x(each.x), y(each.y))], color: color(at: each.index), width: 3) }
    let rows = found.map { (index: $0.index, text: "\(series[$0.index].text("label")) \(up.label($0.y))") }
    let markup = rows.map { "\(dot(at: $0.index)) \($0.text.escapedForMarkup)" }
    painter.callout(
      ([across.reading(time).escapedForMarkup] + markup).prefix(max(Int((bottom - top) / line), 2)),
      beside: (x(time), top))
    let words = "\(across.reading(time)): \(rows.map(\.text).joined(separator: ", "))"
    set_accessible_text(widget(), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words)
  }

  /// The point of each series that is nearest to a pixel, the highest first. One that does not pass there has none.
  private func readings(
    in all: [[(x: Double, y: Double?)]], across: Axis, nearest pixel: Double, x: (Double) -> Double
  ) -> [(index: Int, x: Double, y: Double)] {
    all.enumerated().compactMap { index, points in
      let shown = points.filter { across.contains($0.x) }
      guard let first = shown.first, let last = shown.last, x(first.x) - 8 <= pixel, pixel <= x(last.x) + 8,
        let point = shown.min(by: { abs(x($0.x) - pixel) < abs(x($1.x) - pixel) }), let y = point.y
      else { return nil }
      return (index, point.x, y)
    }
    .sorted { $0.y > $1.y }
  }

  private func dot(at index: Int) -> String { Look(["color": .string(color(at: index).hex)]).markup("●") }

  /// Returns its height. It takes at most a third of the chart, and says how many series it leaves out.
  private func drawLegend(_ painter: Painter) -> Double {
    let line = Double(Cell.line)
    var place = (x: 0.0, y: line / 2)
    for (index, each) in series.enumerated() {
      let value = Look(["bold": true, "color": each["textColor"] ?? .null]).markup(reading(of: each))
      let markup =
        "<small>\(dot(at: index)) \(each.text("label").escapedForMarkup) \(value)</small>"
      let (width, isLastLine) = (widget.size(of: markup).width, place.y + 1.5 * line > painter.height / 3)
      if place.x > 0,
        place.x + width > painter.width - (isLastLine && index < series.count - 1 ? 2 * line : 0)
      {
        guard !isLastLine else {
          painter.write(painter.small("+\(series.count - index)"), at: place, color: painter.ink.faded(0.65))
          break
        }
        place = (0, place.y + line)
      }
      painter.write(markup, at: place, color: painter.ink, limit: painter.width)
      place.x += width + 15
    }
    return place.y + line / 2
  }
}
