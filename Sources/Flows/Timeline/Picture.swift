import FacetScreen

/// A screen, as a report shows it.
package enum Picture: Codable, Sendable {
  /// Neighbouring cells that look alike.
  package struct Run: Codable, Sendable {
    var text: String
    /// The cells that each of its characters takes.
    var width = 1
    var color: Value?
    var background: Value?
    var styles: [String] = []
  }

  /// A page in a browser.
  package struct Screenshot: Codable, Sendable {
    /// In Base64.
    let png: String
    /// The text that can be read in it.
    let rows: [String]
    /// All the text of the page that was not covered, in view or not.
    let uncovered: [String]

    package init(png: String, rows: [String], uncovered: [String]) {
      (self.png, self.rows, self.uncovered) = (png, rows, uncovered)
    }
  }

  case cells(columns: Int, rows: [[Run]])
  case screenshot(Screenshot)

  init(_ grid: Grid) {
    let rows = (0..<grid.size.height).map { y in
      var (runs, last) = ([Run](), Cell?.none)
      for cell in (0..<grid.size.width).map({ grid[$0, y] }) where cell.glyph.width > 0 {
        if last?.style != cell.style || last?.glyph.width != cell.glyph.width { runs.append(Run(like: cell)) }
        runs[runs.count - 1].text += grid.text(of: cell.glyph)
        last = cell
      }
      return runs
    }
    self = .cells(columns: grid.size.width, rows: rows)
  }
}

extension Picture.Run {
  fileprivate init(like cell: Cell) {
    let style = cell.style
    self.init(
      text: "", width: cell.glyph.width, color: style.foreground?.value, background: style.background?.value,
      styles: Style.Attributes.names.filter { style.attributes.contains($0.value) }.map(\.key))
  }
}
