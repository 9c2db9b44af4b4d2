extension DocumentElement {
  /// The indicator counts in parts of a row, so that it moves within one that wraps.
  private static var partsOfRow: Int { 1 << 12 }

  final func paintDocument(_ painter: Painter) {
    let (area, isFocused) = (area, painter.isFocused(self))
    var (inBody, inArea) = (painter, painter)
    inBody.clip = painter.clip.intersection(body)
    inArea.clip = painter.clip.intersection(area)
    if length == 0 { painter.write(placeholder, in: area, style: painter.style(.muted)) }
    let cursor = isFocused && showsCursor ? cursorPlace : nil
    let currentLine = cursor.flatMap { rows[$0.place.row]?.line }
    let shown = shownRows
    for (row, layout, y) in shown {
      if row.startsLine {
        gutter.paint(row.line, isCurrent: row.line == currentLine, y: y, in: content, inBody)
      }
      row.element?.paint(inArea)
      mark(row, layout, from: Point(x: area.x - shift, y: y), showsSelection: isFocused, inArea)
      if !wraps, layout.lines[0].width - shift > area.width, content.width > 1 {
        inBody.put("›", or: ">", x: area.maxX, y: y, style: painter.faint)
      }
    }
    if let cursor, searchBar.field == nil, cursor.column >= shift,
      let y = scroller.distance(to: cursor.place, heights)
    {
      inBody.showCursor(at: Point(x: area.x + cursor.column - shift, y: area.y + y))
    }
    paintIndicator(below: shown.last, isFocused: isFocused, inBody)
    searchBar.paint(in: content.row(body.height), painter)
  }

  /// Shows the matches in a row, and what is selected.
  private func mark(
    _ row: DocumentRows.Row, _ layout: TextLayout, from start: Point, showsSelection: Bool, _ painter: Painter
  ) {
    let search = searchBar.search
    let matches = search.matches(in: layout.text).map { $0..<($0 + search.text.utf8.count) }
    let bytes = selection.range.clamped(to: row.bytes.lowerBound..<row.end)
    guard !matches.isEmpty || (showsSelection && !bytes.isEmpty) else { return }
    let selected = (bytes.lowerBound - row.bytes.lowerBound)..<(bytes.upperBound - row.bytes.lowerBound)
    for line in layout.lines.indices where (painter.clip.y..<painter.clip.maxY).contains(start.y + line) {
      let start = Point(x: start.x, y: start.y + line)
      for match in matches {
        painter.restyle(layout.cells(of: match, inLine: line, from: start)) {
          $0 = painter.pass.appearance.style(.warning, over: $0).adding([.bold, .underline])
        }
      }
      if showsSelection { painter.invert(layout.cells(of: selected, inLine: line, from: start)) }
    }
  }

  private func paintIndicator(
    below last: (row: DocumentRows.Row, layout: TextLayout, y: Int)?, isFocused: Bool, _ painter: Painter
  ) {
    let (top, parts, heights) = (scroller.top, Self.partsOfRow, heights)
    if let old = exchange(&paintedTop, with: top), let lines = scroller.distance(to: old, heights) {
      painter.pass.grid.noteScroll(of: painter.clip, by: -lines)
    }
    guard let last, let shown = scroller.shown else { return }
    let (lastLines, firstLines) = (heights(shown.upperBound - 1) ?? 1, heights(top.row) ?? 1)
    let start = top.row * parts + top.line * parts / firstLines
    let end = shown.upperBound * parts - max(0, last.y + lastLines - area.maxY) * parts / lastLines
    indicator.resize(length: max(1, end - start), total: rows.count * parts)
    indicator.scroll(by: start - indicator.offset)
    indicator.paintIndicator(in: body, isFocused: isFocused, painter)
  }

  /// Scrolls to where the indicator's thumb is under the pointer.
  final func dragIndicator(to point: Point) {
    indicator.drag(to: point, in: body)
    let (row, part) = indicator.offset.quotientAndRemainder(dividingBy: Self.partsOfRow)
    let isAtEnd = indicator.shown.upperBound == indicator.total
    scroller.jump(
      to: isAtEnd
        ? Place(row: rows.count) : Place(row: row, line: part * (heights(row) ?? 1) / Self.partsOfRow))
    isFollowingCursor = false
  }
}
