/// `Label ● One  ○ Two`, or `Label ‹ One ›` where the options do not all fit.
final class PickerElement: LabeledElement {
  private static var markWidth: Int { 2 }
  private static var gap: Int { 2 }
  private static var arrowsWidth: Int { 4 }

  private var options = Options()

  override func read(_ props: Value.Object) {
    super.read(props)
    options = Options(props)
  }

  private var fullWidth: Int {
    max(0, options.widths.reduce(-Self.gap) { $0 + $1 + Self.markWidth + Self.gap })
  }

  private var compactWidth: Int { (options.widths.max() ?? 0) + Self.arrowsWidth }

  override func measureWidth() -> Demand {
    Demand(minimum: labelRoom + compactWidth, ideal: labelRoom + fullWidth)
  }

  /// The options' columns, if they all fit.
  private var spans: [Range<Int>]? {
    guard labelRoom + fullWidth <= content.width else { return nil }
    return options.spans(from: content.x + labelRoom, padding: Self.markWidth, gap: Self.gap)
  }

  override var focusPoint: Point {
    Point(x: options.selection.flatMap { spans?[$0].lowerBound } ?? content.x, y: content.y)
  }

  override func paintContent(_ painter: Painter) {
    let chosen = painter.isFocused(self) ? painter.highlight : painter.accent.adding(.bold)
    guard let spans else { return paintCompact(chosen: chosen, painter) }
    painter.write(label, in: content)
    for (index, span) in spans.enumerated() {
      let isChosen = index == options.selection
      let isLit = isChosen || (index == 0 && options.selection == nil && painter.isFocused(self))
      let mark = painter.isASCII ? (isChosen ? "* " : "o ") : (isChosen ? "● " : "○ ")
      let x = painter.write(mark, x: span.lowerBound, y: content.y, style: isLit ? chosen : painter.faint)
      painter.write(options.titles[index], x: x, y: content.y, style: isLit ? chosen : painter.style)
    }
  }

  private var compactParts: (label: Rect, choice: Rect) {
    let (label, middle, _) = parts(trailing: 0, leastMiddle: compactWidth)
    return (label, middle.inset(by: Insets(right: max(0, middle.width - compactWidth))))
  }

  private func paintCompact(chosen: Style, _ painter: Painter) {
    var (labelPlace, place) = compactParts
    painter.write(label, in: labelPlace)
    painter.fill(place, with: chosen)
    if place.width > Self.arrowsWidth {
      painter.put("‹", or: "<", x: place.x, y: place.y, style: chosen)
      painter.put("›", or: ">", x: place.maxX - 1, y: place.y, style: chosen)
      place = place.inset(by: Insets(right: 2, left: 2))
    }
    painter.write(options.selection.map { options.titles[$0] } ?? "", in: place, at: .center, style: chosen)
  }

  override var isControl: Bool { true }

  override func handle(_ key: Key) -> [Node.Event]? {
    options.events(choosing: key.isSpace ? options.index(after: 1) : options.index(for: key), in: self)
  }

  override func click(at point: Point, count: Int) -> [Node.Event]? {
    guard let spans else {
      return options.events(
        choosing: options.index(after: point.x == compactParts.choice.x ? -1 : 1), in: self)
    }
    return options.events(choosing: spans.firstIndex { $0.contains(point.x) }, in: self) ?? []
  }

  override var labels: [String] { options.titles + [label] }

  override func tap(label: Int?) -> [Node.Event]? {
    options.events(choosing: label.flatMap { $0 < options.titles.count ? $0 : nil }, in: self) ?? []
  }

  override var hints: [KeyHint] { [KeyHint(.leftRight, "choose")] }
}
