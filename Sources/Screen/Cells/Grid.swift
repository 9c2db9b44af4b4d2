/// A screen's cells, kept from frame to frame.
///
/// It never holds a control character, nor half of a wide glyph. It notes which rows were written and how
/// far, so that neither clearing nor comparing has to visit the empty part of a screen.
public final class Grid {
  /// A hint that the cells of `rect` moved up by `rows` (down, if negative). Some may also have changed.
  public struct Scroll: Hashable, Sendable {
    /// The cells that moved.
    public let rect: Rect
    /// How far they moved up.
    public let rows: Int
  }

  private struct RowState {
    var extent = 0
    var isDamaged = true
  }

  /// No screen is larger in either direction.
  public static var sideLimit: Int { 2048 }

  /// Its columns and rows.
  public private(set) var size = Size.zero
  /// Row after row.
  public private(set) var cells: [Cell] = []
  /// The scrolls since `clearDamage()`, in order.
  public private(set) var scrolls: [Scroll] = []
  /// Rises whenever all that was drawn is wiped.
  private(set) var generation = 0
  private(set) var clusters = TextPool()
  private(set) var links = TextPool()
  private var rowStates: [RowState] = []

  package init(size: Size) { resize(to: size) }

  /// All of its cells.
  public var bounds: Rect { Rect(size: size) }

  /// Wipes the grid, if its size changes.
  package func resize(to wanted: Size) {
    let new = Rect(size: wanted).intersection(Rect(x: 0, y: 0, width: Self.sideLimit, height: Self.sideLimit))
    guard new.size != size else { return }
    size = new.size
    cells = Array(repeating: .blank, count: size.width * size.height)
    rowStates = Array(repeating: RowState(), count: size.height)
    scrolls.removeAll()
    generation += 1
  }

  package func clear() {
    fill(bounds, with: Style())
    generation += 1
  }

  // MARK: Reading

  /// Blank outside the grid.
  public subscript(x: Int, y: Int) -> Cell {
    bounds.contains(Point(x: x, y: y)) ? cells[y * size.width + x] : .blank
  }

  /// The text of one of its glyphs. It is empty for the right half of a wide one.
  public func text(of glyph: Glyph) -> String {
    glyph.scalar.map { String($0) } ?? glyph.cluster.flatMap { clusters[$0] } ?? ""
  }

  /// The address that a cell links to: printable ASCII, without spaces.
  public func link(of style: Style) -> String? { links[style.link] }

  /// The text of each row, without trailing spaces.
  public var rows: [String] { (0..<size.height).map { text(in: bounds.row($0)) } }

  /// The text of a rectangle's first row, without trailing spaces.
  package func text(in rect: Rect) -> String {
    let rect = rect.intersection(bounds)
    guard !rect.isEmpty else { return "" }
    let start = rect.y * size.width
    var row = cells[(start + rect.x)..<(start + max(rect.x, min(rect.maxX, extent(ofRow: rect.y))))]
    while row.last?.glyph == .space { row.removeLast() }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(row.count)
    for cell in row {
      if let scalar = cell.glyph.scalar, scalar.isASCII {
        bytes.append(UInt8(ascii: scalar))
      } else {
        bytes += text(of: cell.glyph).utf8
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  // MARK: Damage

  /// A column from which on the row is blank.
  public func extent(ofRow y: Int) -> Int { rowStates[y].extent }

  /// Whether the row may have changed since `clearDamage()`.
  public func isDamaged(row y: Int) -> Bool { rowStates[y].isDamaged }

  /// Says that what it holds now has been shown.
  public func clearDamage() {
    for y in rowStates.indices { rowStates[y].isDamaged = false }
    scrolls.removeAll(keepingCapacity: true)
  }

  func noteScroll(of rect: Rect, by rows: Int) {
    // The cap is for grids whose owner never clears the damage.
    guard rows != 0, abs(rows) < rect.height, scrolls.count < 8 else { return }
    scrolls.append(Scroll(rect: rect, rows: rows))
  }

  // MARK: Writing

  /// Fills a rectangle with spaces.
  package func fill(_ rect: Rect, with style: Style) { fill(rect, with: Cell(glyph: .space, style: style)) }

  /// Fills a rectangle with a narrow glyph.
  func fill(_ rect: Rect, with cell: Cell) {
    let rect = rect.intersection(bounds)
    guard !rect.isEmpty else { return }
    let isErasing = cell == .blank
    for y in rect.y..<rect.maxY {
      let extent = rowStates[y].extent
      let end = isErasing ? min(rect.maxX, extent) : rect.maxX
      guard end > rect.x else { continue }
      overwrite(rect.x..<end, inRow: y) { $0.fill(with: cell) }
      if isErasing, end == extent { rowStates[y].extent = rect.x }
    }
  }

  /// Changes the styles in a rectangle. A wide glyph goes with its left half.
  package func restyle(_ rect: Rect, _ change: (inout Style) -> Void) {
    let rect = rect.intersection(bounds)
    guard !rect.isEmpty else { return }
    for y in rect.y..<rect.maxY {
      let start = self[rect.x, y].glyph == .continuation ? rect.x + 1 : rect.x
      let end = self[rect.maxX, y].glyph == .continuation ? rect.maxX + 1 : rect.maxX
      guard start < end else { continue }
      overwrite(start..<end, inRow: y) { row in
        for x in row.indices { change(&row[x].style) }
      }
    }
  }

  /// Lends out some cells of a row. They are inside the grid, and there is at least one.
  @inline(__always)
  func overwrite(_ columns: Range<Int>, inRow y: Int, _ write: (UnsafeMutableBufferPointer<Cell>) -> Void) {
    let width = size.width
    rowStates[y] = RowState(extent: max(rowStates[y].extent, columns.upperBound))
    cells.withUnsafeMutableBufferPointer { cells in
      let (start, end) = (y * width + columns.lowerBound, y * width + columns.upperBound)
      if cells[start].glyph == .continuation {
        cells[start - 1].glyph = .space
        cells[start].glyph = .space
      }
      if columns.upperBound < width, cells[end].glyph == .continuation {
        cells[end - 1].glyph = .space
        cells[end].glyph = .space
      }
      write(UnsafeMutableBufferPointer(rebasing: cells[start..<end]))
    }
  }

  func clusterNumber(for text: Substring) -> UInt32 {
    clusters.number(for: text) { Set(cells.lazy.compactMap(\.glyph.cluster)) }
  }

  func linkNumber(for address: String) -> UInt32 {
    links.number(for: address[...]) { Set(cells.lazy.map(\.style.link)) }
  }
}
