import FacetTerminalSupport

@testable import FacetScreen
@testable import FacetTerminal

/// A grid whose frames go through the encoder to an emulator.
struct EncodedScreen {
  let grid: Grid
  let emulator: Emulator
  private let profile: TerminalProfile
  private var encoder: FrameEncoder

  init(width: Int, height: Int, profile: TerminalProfile = TerminalProfile()) {
    self.profile = profile
    grid = Grid(size: Size(width: width, height: height))
    emulator = Emulator(size: grid.size)
    encoder = FrameEncoder(profile: profile)
    emulator.feed(Modes(isFullScreen: true).bytes(from: .shell))
    draw()
  }

  func write(_ text: String, x: Int = 0, y: Int = 0, _ style: Style = Style()) {
    grid.write(text, at: Point(x: x, y: y), style: style)
  }

  /// Sends a frame, and returns it with `\e` for each escape.
  @discardableResult
  mutating func draw(cursor: Point? = nil) -> String {
    let bytes = encoder.encode(grid, cursor: cursor)
    emulator.feed(bytes)
    return String(decoding: bytes, as: UTF8.self).replacing("\u{1B}", with: #"\e"#)
  }

  mutating func invalidate() { encoder.invalidate() }

  /// Moves the cells of a rectangle up, as a list that scrolls does, and says so.
  func scroll(_ rect: Rect, by rows: Int) {
    let before = grid.cells
    grid.fill(rect, with: Style())
    for y in rect.y..<rect.maxY where (rect.y..<rect.maxY).contains(y + rows) {
      for x in rect.x..<rect.maxX {
        let cell = before[(y + rows) * grid.size.width + x]
        grid.write(grid.text(of: cell.glyph), at: Point(x: x, y: y), style: cell.style, clip: rect)
      }
    }
    grid.noteScroll(of: rect, by: rows)
  }

  /// The first cell that the emulator does not show as the grid has it.
  var firstMismatch: String? {
    for y in 0..<grid.size.height {
      for x in 0..<grid.size.width where grid[x, y].glyph != .continuation {
        let (cell, shown) = (grid[x, y], emulator[x, y])
        let style = Style(
          foreground: profile.colors.nearest(to: cell.style.foreground),
          background: profile.colors.nearest(to: cell.style.background),
          attributes: cell.style.attributes.subtracting(.dim))
        let wanted = Emulator.Cell(text: grid.text(of: cell.glyph), style: style)
        if shown != wanted { return "at \(x), \(y): \(shown) in place of \(wanted)" }
      }
    }
    return nil
  }
}
