/// The styled parts of a control's text.
struct Highlights {
  /// In order, and apart.
  private var parts: [(bytes: Range<Int>, styling: Styling)] = []

  init(_ items: [Value.Object] = []) {
    for item in items {
      let start = max(item["start"]?.offset ?? 0, parts.last?.bytes.upperBound ?? 0)
      if let end = item["end"]?.offset, end > start { parts.append((start..<end, Styling(item))) }
    }
  }

  var isEmpty: Bool { parts.isEmpty }

  /// Styles a line that has been drawn from `start`. `shown` are its bytes in view, if not all are.
  func paint(
    line row: Int, of layout: TextLayout, from start: Point, shown: Range<Int>? = nil, _ painter: Painter
  ) {
    let line = shown ?? layout.lines[row].bytes
    let first = parts.partitionIndex { $0.bytes.upperBound > line.lowerBound }
    for (bytes, styling) in parts[first...].prefix(while: { $0.bytes.lowerBound < line.upperBound }) {
      painter.restyle(layout.cells(of: bytes.clamped(to: line), inLine: row, from: start)) {
        $0 = styling.applied(to: $0, in: painter.pass.appearance)
      }
    }
  }
}
