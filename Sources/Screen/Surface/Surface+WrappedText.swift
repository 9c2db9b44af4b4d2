/// One line of text that takes several rows of a screen.
package struct WrappedLine {
  /// The cells that each row may take, and the spaces that wrapping dropped before it.
  package fileprivate(set) var rows: [(cells: Rect, gap: Int)]
}

/// An element that wraps its text.
protocol WrappingElement: ScreenElement {
  /// Its text, the lines that it shows from the top of `area` down, and that area.
  var wrapping: (text: String, lines: ArraySlice<TextLine>, area: Rect) { get }
}

extension Surface {
  /// The lines that the last drawing wrapped, as far as they are in view. Checks read across their rows.
  package var wrappedLines: [WrappedLine] {
    var found: [WrappedLine] = []
    func collect(_ element: ScreenElement, clip: Rect) {
      let clip = clip.intersection(element.content)
      guard !clip.isEmpty else { return }
      if let wrapping = element as? any WrappingElement { found += wrapping.wrappedLines(in: clip) }
      for child in element.placedChildren where !child.isFloating { collect(child, clip: clip) }
    }
    for layer in scene.layers { collect(layer, clip: rect) }
    return found
  }
}

extension WrappingElement {
  fileprivate func wrappedLines(in clip: Rect) -> [WrappedLine] {
    let (text, lines, area) = wrapping
    var found: [WrappedLine] = []
    var previous: TextLine?
    for (line, y) in zip(lines, area.y...).dropFirst(max(0, clip.y - area.y)).prefix(clip.height) {
      let cells = Rect(x: area.x, y: y, width: area.width, height: 1).intersection(clip)
      let gap = previous.map { text[bytes: $0.bytes.upperBound..<line.bytes.lowerBound].utf8 }
      if let gap, !gap.contains(UInt8(ascii: "\n")) {
        found[found.count - 1].rows.append((cells, gap.count))
      } else {
        found.append(WrappedLine(rows: [(cells, 0)]))
      }
      previous = line
    }
    return found.filter { $0.rows.count > 1 }
  }
}
