// Kinds that are drawn with Cairo.

class DrawnView: View {
  override var named: Object? { widget }
  /// The cells that it needs at least.
  var leastSize: (width: Int, height: Int) { (8, 3) }
  /// What it shows, in words.
  var summary: String { "" }
  func draw(_ painter: Painter) {}

  override func build() -> Object { Painter.area { [weak self] in self?.draw($0) } }

  override func show() {
    widget.set([
      "content-width": Int(Double(leastSize.width) * Cell.width),
      "content-height": leastSize.height * Cell.line,
    ])
    set_accessible_text(widget(), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary)
    gtk_widget_queue_draw(widget())
  }

  /// The colour of a part that may have its own.
  func color(of part: Value, usual: Value = "accent") -> GdkRGBA {
    ([part] + ancestry.map(\.props)).lazy.compactMap { Colors.rgba($0["color"]) }.first ?? Colors.rgba(usual)
      ?? GdkRGBA()
  }
}

extension Painter {
  func small(_ text: String) -> String { "<small>\(text.escapedForMarkup)</small>" }

  /// Readings at equal steps, with the last at the right.
  func trend(_ values: [Value], bounds: Value, color: GdkRGBA) {
    let shown = values.suffix(max(Int(width / 2), 2)).map(\.double)
    let axis = Axis(bounds, spanning: shown.compactMap { $0 })
    let step = (width - 4) / Double(max(shown.count - 1, 1))
    let points = shown.enumerated().map { index, value in
      value.map {
        (
          x: width - 2 - Double(shown.count - 1 - index) * step,
          y: height - 2 - axis.share(of: $0) * (height - 4)
        )
      }
    }
    curve(points, color: color, floor: height)
  }
}

final class CanvasView: DrawnView {
  override var leastSize: (width: Int, height: Int) { (1, 1) }
  override var summary: String {
    props.list("marks").prefix(200).map { $0.text("text") }.filter { $0.contains(where: \.isLetter) }.joined(
      separator: " ")
  }

  override func draw(_ painter: Painter) {
    // Each character is stretched to its cells, so that lines and blocks join up.
    let scale = cell.width / (widget.size(of: "<tt>0000000000</tt>").width / 10)
    let stretch = cell.height / widget.size(of: "<tt>█</tt>").height
    cairo_scale(painter.cairo, scale, stretch)
    for mark in props.list("marks") {
      let corner = (x: (mark.number("x") ?? 0) * cell.width, y: (mark.number("y") ?? 0) * cell.height)
      guard abs(corner.x) < 1e5, (-cell.height...painter.height).contains(corner.y) else { continue }
      painter.write(
        "<tt>\(Look(mark).markup(mark.text("text")))</tt>", at: (corner.x / scale, corner.y / stretch),
        anchor: (0, 0), color: painter.ink)
    }
  }
}

final class SparklineView: DrawnView {
  override var leastSize: (width: Int, height: Int) { (4, 1) }
  override var summary: String { props.list("values").last?.double.map { Axis.digits($0, 3) } ?? "" }
  override func draw(_ painter: Painter) {
    painter.trend(props.list("values"), bounds: props, color: color(of: props))
  }
}

final class BarChartView: DrawnView {
  private var bars: [Value] { props.list("bars") }

  override var leastSize: (width: Int, height: Int) { node.isRow ? (20, min(bars.count, 500)) : (10, 4) }
  override var summary: String {
    bars.map { "\($0.text("label")) \(reading(of: $0))" }.joined(separator: ", ")
  }

  private func reading(of bar: Value) -> String {
    bar["text"]?.string ?? bar.number("value").map { Axis.digits($0, 4) } ?? ""
  }

  override func draw(_ painter: Painter) {
    let axis = Axis(props, spanning: [0] + bars.compactMap { $0.number("value") })
    let (line, count, ink) = (Double(Cell.line), Double(max(bars.count, 1)), painter.ink)
    let widest = { (texts: [String]) in
      min(texts.map { self.widget.size(of: $0.escapedForMarkup).width }.max() ?? 0, painter.width / 3) + 9
    }
    let (left, right) =
      node.isRow ? (widest(bars.map { $0.text("label") }), widest(bars.map(reading))) : (0, 0)
    for (index, bar) in bars.enumerated() {
      let (share, color) = (axis.share(of: bar.number("value") ?? -.infinity), color(of: bar))
      let (label, text) = (bar.text("label"), reading(of: bar))
      if node.isRow {
        let (middle, length) = (
          (Double(index) + 0.5) * min(painter.height / count, 1.5 * line),
          max(painter.width - left - right, 0)
        )
        painter.write(label.escapedForMarkup, at: (0, middle), color: ink, limit: left - 8)
        painter.bar(
          x: left, y: middle - 0.3 * line, width: length, height: 0.6 * line, color: ink.faded(0.08))
        painter.bar(x: left, y: middle - 0.3 * line, width: share * length, height: 0.6 * line, color: color)
        painter.write(
          text.escapedForMarkup, at: (painter.width, middle), anchor: (1, 0.5), color: ink, limit: right - 8)
      } else {
        let room = min(painter.width / count, 6 * line)
        let (middle, floor, length) = (
          (Double(index) + 0.5) * room, painter.height - line, share * max(painter.height - 2 * line, 0)
        )
        painter.bar(
          x: middle - 0.35 * room, y: floor - length, width: 0.7 * room, height: length, color: color)
        painter.write(
          painter.small(text), at: (middle, floor - length - line / 2), anchor: (0.5, 0.5), color: ink,
          limit: room)
        painter.write(
          painter.small(label), at: (middle, floor + line / 2), anchor: (0.5, 0.5), color: ink.faded(0.7),
          limit: room)
      }
    }
  }
}

final class StatGridView: View {
  private let grid = Flex(.grid(150), gap: 9)
  private var tiles: [Object] = []

  override var named: Object? { widget }
  override func build() -> Object { grid.widget }

  override func show() {
    let specs = props.list("tiles")
    tiles = specs.indices.map { tiles[safe: $0] ?? makeTile($0) }
    for (tile, spec) in zip(tiles, specs) {
      let parts = tile.children
      parts[0].set(["label": spec.text("label")])
      parts[1].set(["label": spec.text("text")])
      parts[1].setLook(Look(spec).css)
      gtk_widget_queue_draw(parts[2]())
    }
    grid.items = tiles.map { .init(widget: $0, y: .init(most: 9 * Cell.line)) }
  }

  private func makeTile(_ index: Int) -> Object {
    let trend = Painter.area(role: GTK_ACCESSIBLE_ROLE_PRESENTATION) { [weak self] painter in
      guard let props = self?.props, let tile = props.list("tiles")[safe: index] else { return }
      painter.trend(
        tile.list("values"), bounds: props,
        color: Colors.rgba(tile["color"]) ?? Colors.rgba("accent") ?? painter.ink)
    }
    trend.set(["vexpand": true])
    return .box(
      isColumn: true, spacing: 2, style: "tile",
      [.label(style: "dim-label"), .label(style: "title-1 numeric"), trend])
  }
}
