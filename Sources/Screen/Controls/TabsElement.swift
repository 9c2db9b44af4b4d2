/// A row of titles and a rule, above the content of the chosen tab.
final class TabsElement: StackElement {
  private static var padding: Int { 2 }

  private var options = Options()

  override func read(_ props: Value.Object) {
    super.read(props)
    options = Options(props)
  }

  override func grows(_ direction: Direction) -> Bool { true }

  override func measureWidth() -> Demand {
    let titles = Demand(minimum: 1, ideal: options.widths.reduce(0) { $0 + $1 + Self.padding })
    return super.measureWidth().overlapping(titles)
  }

  override func measureHeight(forWidth width: Int) -> Demand {
    super.measureHeight(forWidth: width).followed(by: Demand(minimum: 1, ideal: 2))
  }

  private var hasRule: Bool { content.height > 2 || flow.isEmpty }

  override func arrange() { arrangeColumn(in: content.inset(by: Insets(top: hasRule ? 2 : 1))) }

  override var focusRect: Rect { content.row(0) }

  override var focusPoint: Point {
    Point(x: options.selection.map { spans[$0].lowerBound + Self.padding / 2 } ?? content.x, y: content.y)
  }

  /// The titles' columns, moved left as far as it takes to show the chosen one.
  private var spans: [Range<Int>] {
    let spans = options.spans(from: content.x, padding: Self.padding, gap: 0)
    guard let chosen = options.selection.map({ spans[$0] }), chosen.upperBound > content.maxX else {
      return spans
    }
    let shift = min(chosen.upperBound - content.maxX, chosen.lowerBound - content.x)
    return options.spans(from: content.x - shift, padding: Self.padding, gap: 0)
  }

  override func paintContent(_ painter: Painter) {
    if hasRule { painter.fill(content.row(1), with: "─", or: "-", style: painter.faint) }
    for (index, span) in spans.enumerated() {
      let place = Rect(x: span.lowerBound, y: content.y, width: span.count, height: 2)
      var style = painter.style(.muted)
      if index == options.selection {
        style = painter.isFocused(self) ? painter.highlight : painter.accent.adding(.bold)
        painter.fill(place.row(0), with: style)
        if hasRule { painter.fill(place.row(1), with: "━", or: "=", style: painter.accent) }
      }
      painter.write(options.titles[index], x: place.x + Self.padding / 2, y: place.y, style: style)
    }
    super.paintContent(painter)
  }

  override var isControl: Bool { true }

  override func handle(_ key: Key) -> [Node.Event]? {
    options.events(choosing: options.index(for: key), in: self)
  }

  override func click(at point: Point, count: Int) -> [Node.Event]? {
    point.y == content.y ? tap(label: spans.firstIndex { $0.contains(point.x) }) : nil
  }

  override var labels: [String] { options.titles }

  override func tap(label: Int?) -> [Node.Event]? { options.events(choosing: label, in: self) }

  override var hints: [KeyHint] { [KeyHint(.leftRight, "switch tab")] }
}
