/// Lines in Braille dots, with axes and a legend as far as there is room for them.
final class LineChartElement: ScreenElement {
  private struct Series {
    let label: String
    let styling: Styling
    let points: [(x: Double, y: Double?)]
    /// The current value, if the node has words of its own for it.
    let text: String?
    let textStyling: Styling
  }

  /// What it draws at one size, counted from the corner of its content.
  private struct Drawing {
    let size: Size
    let appearance: Appearance
    var plot: Rect
    var hasAxes = false
    var labels: [(text: String, point: Point)] = []
    var legend: [ChartLegend.Place] = []
    var thresholds: [(row: Int, styling: Styling)] = []
    var raster = DotRaster(size: .zero)
  }

  /// The first series has the accent.
  private static var colors: [Value?] {
    [nil, "magenta", "green", "blue", "yellow", "red", 166, 99, 30, 168, 64, 244]
  }
  /// Where there is no Braille, or no colour to tell the lines apart by.
  private static var marks: [Unicode.Scalar] { Array("*+ox#@%&=vs$".unicodeScalars) }

  private var thresholds: [(value: Double, styling: Styling)] = []
  private var series: [Series] = []
  private var drawing: Drawing?

  override func read(_ props: Value.Object) {
    drawing = nil
    series = props.objects("series").enumerated().map { index, line in
      var styling = Styling()
      if let color = line["color"] ?? Self.colors[index % Self.colors.count] { styling.read("color", color) }
      let points = (line["points"]?.array ?? []).compactMap { point in
        point.array.flatMap { pair in pair.first?.finite.map { (x: $0, y: pair.dropFirst().first?.finite) } }
      }
      var textStyling = Styling()
      if let color = line["textColor"] { textStyling.read("color", color) }
      return Series(
        label: line.text("label"), styling: styling, points: points, text: line["text"]?.shownText,
        textStyling: textStyling)
    }
    thresholds = props.objects("thresholds").compactMap { line in
      line["value"]?.finite.map { ($0, Styling(line)) }
    }
  }

  override func grows(_ direction: Direction) -> Bool { true }

  override func measureWidth() -> Demand { Demand(minimum: 1, ideal: 40) }

  override func measureHeight(forWidth width: Int) -> Demand { Demand(minimum: 1, ideal: 10) }

  // MARK: Layout

  private func makeDrawing(size: Size, _ appearance: Appearance) -> Drawing {
    let clock: WallClock = appearance.usesLocalTime ? .local : .utc
    let x = ChartAxis(node.props["x"], values: series.flatMap { $0.points.map(\.x) }, clock: clock)
    let lines = series.map { $0.points.filter { x.contains($0.x) } }
    let values = lines.flatMap { $0.compactMap(\.y) } + thresholds.map(\.value)
    var y = ChartAxis(node.props["y"], values: values, clock: clock)
    var drawing = Drawing(size: size, appearance: appearance, plot: Rect(size: size))
    placeLegend(in: &drawing, y)
    placeAxes(in: &drawing, x, &y)
    drawing.raster = DotRaster(size: drawing.plot.size)
    drawing.thresholds = thresholds.filter { y.contains($0.value) }.map {
      (drawing.plot.y + drawing.raster.dot(x: 0, y: y.scale.fraction(of: $0.value)).y / 4, $0.styling)
    }
    for (index, points) in lines.enumerated() {
      let dots = points.map { point in
        point.y.map { drawing.raster.dot(x: x.scale.fraction(of: point.x), y: y.scale.fraction(of: $0)) }
      }
      for case (let previous, let dot?) in zip([nil] + dots, dots) {
        drawing.raster.drawLine(from: previous ?? dot, to: dot, series: index)
      }
    }
    return drawing
  }

  /// Above the plot, in up to a third of the rows.
  private func placeLegend(in drawing: inout Drawing, _ axis: ChartAxis) {
    let entries = series.enumerated().filter { !$1.label.isEmpty || $1.text?.isEmpty == false }.map {
      index, line in
      ChartLegend.Entry(
        series: index, label: line.label, reading: line.text ?? line.points.last?.y.map(axis.reading) ?? "")
    }
    let room = Size(width: drawing.size.width, height: drawing.size.height / 3)
    drawing.legend = ChartLegend(entries: entries, room: room, ellipsis: drawing.appearance.ellipsis).places
    drawing.plot = drawing.plot.inset(by: Insets(top: drawing.legend.last.map { $0.point.y + 1 } ?? 0))
  }

  private func placeAxes(in drawing: inout Drawing, _ x: ChartAxis, _ y: inout ChartAxis) {
    let rows = drawing.plot.height - 2
    guard rows >= 2 else { return }
    let intervals = max(1, (rows - 1) / 2)
    y.roundOutward(intervals: intervals)
    let ticks = y.ticks(intervals: intervals)
    let margin = ticks.reduce(0) { max($0, $1.label.cellWidth) } + 1
    guard margin <= drawing.size.width / 2 else { return }
    let plot = drawing.plot.inset(by: Insets(bottom: 2, left: margin))
    (drawing.plot, drawing.hasAxes) = (plot, true)
    let raster = DotRaster(size: plot.size)
    for tick in ticks {
      let row = plot.y + raster.dot(x: 0, y: tick.fraction).y / 4
      guard drawing.labels.last?.point.y != row else { continue }
      drawing.labels.append((tick.label, Point(x: margin - 1 - tick.label.cellWidth, y: row)))
    }
    var free = 0
    for tick in x.ticks(intervals: plot.width / 10) {
      let (width, column) = (tick.label.cellWidth, plot.x + raster.dot(x: tick.fraction, y: 0).x / 2)
      let start = min(column - width / 2, plot.maxX - width)
      guard start >= free else { continue }
      drawing.labels.append((tick.label, Point(x: start, y: plot.maxY + 1)))
      free = start + width + 1
    }
  }

  // MARK: Painting

  override func paintContent(_ painter: Painter) {
    let size = Size(width: min(content.width, Grid.sideLimit), height: min(content.height, Grid.sideLimit))
    let appearance = painter.pass.appearance
    let drawing =
      drawing.flatMap { $0.size == size && $0.appearance == appearance ? $0 : nil }
      ?? makeDrawing(size: size, appearance)
    self.drawing = drawing
    let styles = series.map { $0.styling.applied(to: painter.accent, in: appearance) }
    let usesMarks = painter.isASCII || (series.count > 1 && !appearance.hasColor)
    func put(_ symbol: Unicode.Scalar, of series: Int, x: Int, y: Int) {
      let mark = Self.marks[series % Self.marks.count]
      painter.put(
        usesMarks ? mark : symbol, or: mark, x: content.x + x, y: content.y + y, style: styles[series])
    }
    for (entry, point) in drawing.legend {
      let (x, y) = (content.x + point.x, content.y + point.y)
      guard let index = entry.series else {
        painter.write(entry.label, x: x, y: y, style: painter.style(.muted))
        continue
      }
      put("●", of: index, x: point.x, y: point.y)
      painter.write(entry.label, x: x + 2, y: y)
      let style = series[index].textStyling.applied(to: painter.style, in: appearance)
      painter.write(entry.reading, x: x + entry.width - entry.reading.cellWidth, y: y, style: style)
    }
    if drawing.hasAxes { paintAxes(of: drawing, painter) }
    let plot = drawing.plot
    for (row, styling) in drawing.thresholds {
      painter.fill(
        Rect(x: content.x + plot.x, y: content.y + row, width: plot.width, height: 1), with: "╌", or: "-",
        style: styling.applied(to: painter.style(.warning), in: appearance))
    }
    for (index, cell) in drawing.raster.cells.enumerated() where cell.dots != 0 {
      let pattern = Unicode.Scalar(0x2800 + UInt32(cell.dots)) ?? " "
      put(pattern, of: cell.series, x: plot.x + index % plot.width, y: plot.y + index / plot.width)
    }
  }

  private func paintAxes(of drawing: Drawing, _ painter: Painter) {
    let plot = drawing.plot
    let (left, bottom) = (content.x + plot.x - 1, content.y + plot.maxY)
    let style = painter.faint
    painter.fill(
      Rect(x: left, y: content.y + plot.y, width: 1, height: plot.height), with: "│", or: "|", style: style)
    painter.fill(Rect(x: left, y: bottom, width: plot.width + 1, height: 1), with: "─", or: "-", style: style)
    painter.put("└", or: "+", x: left, y: bottom, style: style)
    for (text, point) in drawing.labels {
      painter.write(text, x: content.x + point.x, y: content.y + point.y, style: painter.style(.muted))
      if point.y < plot.maxY { painter.put("┤", or: "+", x: left, y: content.y + point.y, style: style) }
    }
  }
}
