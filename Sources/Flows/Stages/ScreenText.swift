import FacetScreen
import FacetSystem

/// The text on a screen as a person reads it: row by row, and across the rows of a line that was wrapped.
struct ScreenText: ScreenReading {
  /// What one cell shows. A space that wrapping dropped has no `point`.
  private typealias Piece = (text: String, point: Point?)

  private let viewerScreen: ViewerScreen

  init(_ viewerScreen: ViewerScreen) { self.viewerScreen = viewerScreen }

  private var grid: Grid { viewerScreen.grid }

  var rows: [String] { grid.rows }

  func look(of text: String, besides wanted: ScreenColor?) -> TextLook? {
    places(of: text).first.map { place in
      (attributes(throughout: place), wanted.flatMap { color(in: place, besides: $0)?.description })
    }
  }

  func firstMatch(of matcher: ScreenMatcher) -> String? {
    switch matcher {
    case .text(let text) where text.utf8.contains(UInt8(ascii: "\n")):
      return grid.rows.asLines.contains(text) ? text : nil
    case .text(let text):
      let isInRow = (0..<grid.size.height).contains { shows(text, inRow: $0) }
      return isInRow || wrappedLines.contains { $0.map(\.text).joined().contains(text) } ? text : nil
    case .styled(let text, let wanted, let color):
      let isShown = places(of: text).contains { place in
        attributes(throughout: place).contains(wanted)
          && color.flatMap { self.color(in: place, besides: $0) } == nil
      }
      return isShown ? text : nil
    case .regex(let regex, _):
      let texts = [grid.rows.joined(separator: "\n")] + wrappedLines.map { $0.map(\.text).joined() }
      return texts.lazy.compactMap { text in text.firstRange(of: regex).map { String(text[$0]) } }.first
    }
  }

  /// The cells that each occurrence of one line of text takes: in reading order, and then those that wrap.
  func places(of text: String) -> [[Point]] {
    let rows = (0..<grid.size.height).filter { shows(text, inRow: $0) }.map {
      pieces(in: grid.bounds.row($0))
    }
    return (rows + wrappedLines).flatMap { line in
      line.indices.compactMap { start -> [Point]? in
        var (read, end) = ("", start)
        while end < line.count, read.count < text.count, text.hasPrefix(read) {
          read += line[end].text
          end += 1
        }
        return read == text ? line[start..<end].compactMap(\.point) : nil
      }
    }.filter { !$0.isEmpty }
  }

  /// The attributes that every one of the cells has.
  private func attributes(throughout place: [Point]) -> Style.Attributes {
    place.reduce(Style.Attributes(rawValue: .max)) { $0.intersection(grid[$1.x, $1.y].style.attributes) }
  }

  /// The colour of the first of the cells that is not in the wanted one.
  private func color(in place: [Point], besides wanted: ScreenColor) -> ScreenColor? {
    place.map { grid[$0.x, $0.y].style }.first { !wanted.isShown(by: $0, in: viewerScreen.appearance) }
      .map { ScreenColor(of: $0, in: viewerScreen.appearance) }
  }

  /// Read from the grid, so that what a dialog covers does not count.
  private var wrappedLines: [[Piece]] {
    viewerScreen.wrappedLines.map { line in
      line.rows.flatMap { cells, gap -> [Piece] in
        let words = pieces(in: cells).drop { $0.text == " " }.reversed().drop { $0.text == " " }.reversed()
        return [Piece](repeating: (" ", nil), count: gap) + words
      }
    }
  }

  private func pieces(in row: Rect) -> [Piece] {
    (row.x..<row.maxX).map { (grid.text(of: grid[$0, row.y].glyph), Point(x: $0, y: row.y)) }
      .filter { !$0.text.isEmpty }
  }

  private func shows(_ text: String, inRow y: Int) -> Bool {
    var row = grid.text(in: grid.bounds.row(y))
    // The blank cells at the end of a row are on the screen too.
    if text.utf8.last == UInt8(ascii: " ") {
      row += String(repeating: " ", count: max(0, grid.size.width - row.cellWidth))
    }
    // Comparing characters is far slower, and is needed only for text that can be composed in two ways.
    guard text.utf8.allSatisfy({ $0 < 0x80 }) else { return row.contains(text) }
    return row.withCString { strstr($0, text) != nil }
  }
}
