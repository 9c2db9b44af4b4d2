/// Styled text, wrapped to its width and cut with an ellipsis where it runs out of rows.
class TextElement: ScreenElement, WrappingElement {
  private struct Span {
    /// The offset in the text's UTF-8 at which it ends.
    let end: Int
    /// Read only if the span is painted.
    let props: Value.Object
  }

  final private(set) var text = ""
  private var spans: [Span] = []
  private var placement = Placement.start
  private var lineLimit = lengthLimit
  /// Whether it is one line of printable ASCII, which needs no measuring.
  private var isPlain = false
  private var isHiddenIfCut = false
  private var cache = LineCache()

  override func read(_ props: Value.Object) {
    (text, spans, placement, lineLimit, cache) = ("", [], .start, lengthLimit, LineCache())
    isHiddenIfCut = false
    var parts: [Value] = []
    for (key, value) in props {
      switch key {
      case "text": text = value.shownText
      case "lineLimit": lineLimit = value.integer(in: 1...lengthLimit) ?? lengthLimit
      case "hiddenIfCut": isHiddenIfCut = value == true
      case "spans": parts = value.array ?? []
      case "align": placement = Placement(value) ?? .start
      default: break
      }
    }
    if !parts.isEmpty { text = "" }
    for part in parts {
      text += (part["text"] ?? part).shownText
      spans.append(Span(end: text.utf8.count, props: part.object ?? [:]))
    }
    isPlain = text.withBytes { $0.plainRun(from: 0, limit: .max) == $0.count }
  }

  override func measureWidth() -> Demand {
    guard !isPlain else { return Demand(minimum: 1, ideal: text.utf8.count) }
    let lines = text.wrapped(toCells: lengthLimit, limit: lineLimit + 1)
    let ellipsis = lines.count > lineLimit ? lines[lineLimit - 1].width + 1 : 0
    return Demand(minimum: 1, ideal: lines.prefix(lineLimit).reduce(ellipsis) { max($0, $1.width) })
  }

  override func measureHeight(forWidth width: Int) -> Demand {
    guard lineLimit > 1, width > 0, !(isPlain && text.utf8.count <= width) else { return Demand(1) }
    return Demand(
      minimum: 1, ideal: min(lineLimit, cache.lines(of: text, width: width, limit: lineLimit + 1).count))
  }

  final func lines(forWidth width: Int) -> [TextLine] { cache.lines(of: text, width: width) }

  override func paintContent(_ painter: Painter) {
    if isPlain, text.utf8.count <= content.width {
      return paint(TextLine(bytes: 0..<text.utf8.count, width: text.utf8.count), row: 0, painter)
    }
    let rows = min(lineLimit, content.height)
    let lines = cache.lines(of: text, width: content.width, limit: rows + 1)
    if isHiddenIfCut, hasMore(after: rows - 1, in: lines) { return }
    let end = min(rows, lines.count, painter.clip.maxY - content.y)
    for row in stride(from: painter.clip.y - content.y, to: end, by: 1) {
      if row == rows - 1, hasMore(after: row, in: lines) {
        paintLast(from: lines[row].bytes.lowerBound, row: row, painter)
      } else {
        paint(lines[row], row: row, painter)
      }
    }
  }

  var wrapping: (text: String, lines: ArraySlice<TextLine>, area: Rect) {
    let rows = min(lineLimit, content.height)
    return (
      text, rows < 2 ? [] : cache.lines(of: text, width: content.width, limit: rows + 1).prefix(rows), content
    )
  }

  /// A final line break is not worth an ellipsis.
  private func hasMore(after row: Int, in lines: [TextLine]) -> Bool {
    row + 1 < lines.count && lines[row + 1].bytes.lowerBound < text.utf8.count
  }

  /// Fills the last row to its end, not only to its last whole word.
  private func paintLast(from start: Int, row: Int, _ painter: Painter) {
    let mark = content.width > 1 ? painter.pass.appearance.ellipsis : ""
    let fit = text.fitting(cells: content.width - mark.cellWidth, of: start..<text.paragraphEnd(from: start))
    paint(
      TextLine(bytes: start..<fit.end, width: fit.width + mark.cellWidth), ending: mark, row: row, painter)
  }

  private func paint(_ line: TextLine, ending: String = "", row: Int, _ painter: Painter) {
    let start = content.x + placement.offset(of: line.width, in: content.width)
    var (point, offset, style) = (Point(x: start, y: content.y + row), line.bytes.lowerBound, painter.style)
    var index = spans.partitionIndex { $0.end > offset }
    while offset < line.bytes.upperBound {
      var end = line.bytes.upperBound
      if index < spans.count {
        end = min(end, spans[index].end)
        style = self.style(of: spans[index], painter)
      }
      point.x = painter.write(text, bytes: offset..<end, at: point, lineStart: start, style: style)
      (offset, index) = (end, index + 1)
    }
    if !ending.isEmpty { painter.write(ending, x: point.x, y: point.y, style: style) }
  }

  private func style(of span: Span, _ painter: Painter) -> Style {
    let (appearance, styling) = (painter.pass.appearance, Styling(span.props))
    guard let link = span.props["link"]?.string else {
      return styling.applied(to: painter.style, in: appearance)
    }
    let style = styling.applied(to: painter.accent.adding(.underline), in: appearance)
    return painter.pass.grid.style(style, linkedTo: link)
  }

  override var labels: [String] { [text] }
}
