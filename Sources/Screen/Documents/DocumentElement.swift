/// A window on a text of any length. It scrolls, follows the cursor, and asks for the rows that it shows.
///
/// The source keeps the selection, since that may reach far beyond the window.
class DocumentElement: EditableElement {
  typealias Place = RowScroller.Place

  /// The most rows that a source gives at once.
  private static var windowLimit: Int { 10_000 }
  /// Where nothing else bounds its height, as in a scroll view, it shows no more lines than this.
  private static var idealHeightLimit: Int { 100 }

  final private(set) var rows = DocumentRows()
  final private(set) var wraps = true
  final private(set) var gutter = Gutter()
  final private(set) var stated: Text.Selection?
  final var scroller = RowScroller()
  /// The cells that are out of view on the left.
  final var shift = 0
  /// Scrolling may leave the cursor out of view, until it next moves.
  final var isFollowingCursor = false
  final var searchBar = SearchBar()
  final var indicator = Viewport()
  /// The top at the last painting.
  final var paintedTop: Place?
  private var placed: [ScreenElement] = []
  private var requested: Range<Int>?

  // MARK: Reading a node

  override var takesChildren: Bool { true }

  override var focusableChildren: ArraySlice<ScreenElement> { [] }

  override var ownTraits: Traits { .list }

  override func read(_ props: Value.Object) {
    placeholder = props.text("placeholder")
    wraps = props["wraps"]?.bool != false
    let found = props["found"]
    if exchange(&searchBar.found, with: found) != found, found?["index"] != nil { isFollowingCursor = true }
  }

  override func didChange() {
    let (props, oldRows) = (node.props, rows.provided)
    rows = DocumentRows(props, children: children)
    scroller.count = rows.count
    let isNumbered = props["lineNumbers"]?.bool == true
    gutter = isNumbered ? Gutter(lineCount: props["lineCount"]?.offset ?? rows.count) : Gutter()
    let new = Text.Selection(props["selection"]).map {
      Text.Selection(anchor: min($0.anchor, length), cursor: min($0.cursor, length))
    }
    // Selecting everything leaves the view where it is.
    if exchange(&stated, with: new) != new {
      isFollowingCursor = new != nil && (isFollowingCursor || selection.range != 0..<length)
    }
    // A source that lost the window, as a restarted plugin has, is asked again.
    if rows.provided != oldRows, rows.provided != requested { requested = nil }
  }

  final func wants(_ kind: Node.Event.Kind) -> Bool {
    node.props["events"]?.array?.contains(.string(kind.rawValue)) == true
  }

  override var selection: Text.Selection { stated ?? Text.Selection() }

  override var length: Int { rows.length }

  /// The events that a layout calls for.
  func takeRequests() -> [Node.Event] {
    let wanted = scroller.wanted.prefix(Self.windowLimit)
    guard scroller.length > 0, wanted != rows.provided, exchange(&requested, with: wanted) != wanted else {
      return []
    }
    return [event(.window, ["start": .int(wanted.lowerBound), "count": .int(wanted.count)])]
  }

  // MARK: Layout

  override func grows(_ direction: Direction) -> Bool { true }

  override func measureWidth() -> Demand { Demand(minimum: 1, ideal: 40) }

  override func measureHeight(forWidth width: Int) -> Demand {
    let width = wraps ? max(1, width - gutter.width(in: width) - 1) : lengthLimit
    let lines =
      rows.provided.count == rows.count
      ? rows.provided.reduce(0) { $0 + (rows[$1]?.layout(width: width).lines.count ?? 1) }
      : rows.count + 2 * length / width
    return Demand(
      minimum: 1, ideal: min(Self.idealHeightLimit, lines + (searchBar.isShown ? 1 : 0)))
  }

  /// The content, above the search bar. With one row, the bar shows only while it is typed in.
  final var body: Rect {
    content.inset(
      by: Insets(bottom: searchBar.field != nil || (searchBar.isShown && content.height > 1) ? 1 : 0))
  }

  /// Where the text is. The last column is for the indicator, and for a cursor at the end of a full line.
  final var area: Rect {
    body.inset(by: Insets(right: content.width > 1 ? 1 : 0, left: gutter.width(in: content.width)))
  }

  final var wrapWidth: Int { wraps ? max(1, area.width) : lengthLimit }

  final var heights: RowScroller.Heights {
    let (rows, width) = (rows, wrapWidth)
    return wraps ? { rows[$0]?.layout(width: width).lines.count } : { _ in 1 }
  }

  /// Where the cursor is, if its row is provided.
  final var cursorPlace: (place: Place, column: Int)? {
    guard let index = rows.index(holding: selection.cursor), let row = rows[index] else { return nil }
    let point = row.layout(width: wrapWidth).place(of: selection.cursor - row.bytes.lowerBound)
    return (Place(row: index, line: point.y), wraps ? min(point.x, area.width) : point.x)
  }

  final var isCursorInView: Bool {
    guard stated != nil, let place = cursorPlace?.place, let y = scroller.distance(to: place, heights) else {
      return false
    }
    return y >= 0 && y < scroller.length
  }

  final func offset(at place: Place, column: Int) -> Int? {
    guard let row = rows[place.row] else { return nil }
    let layout = row.layout(width: wrapWidth)
    let point = Point(x: column, y: min(place.line, layout.lines.count - 1))
    return row.bytes.lowerBound
      + layout.offset(at: point, continues: row.ending == 0 && place.row < rows.count - 1)
  }

  /// The rows in view, as far as they are provided, each with the screen's row of its first line.
  final var shownRows: [(row: DocumentRows.Row, layout: TextLayout, y: Int)] {
    let (area, width) = (area, wrapWidth)
    var shown: [(row: DocumentRows.Row, layout: TextLayout, y: Int)] = []
    var y = area.y - scroller.top.line
    while y < area.maxY, let row = rows[scroller.top.row + shown.count] {
      let layout = row.layout(width: width)
      shown.append((row, layout, y))
      y += wraps ? layout.lines.count : 1
    }
    return shown
  }

  override func arrange() {
    let area = area
    scroller.length = area.isEmpty ? 0 : min(area.height, Grid.sideLimit)
    scroller.settle(heights)
    if isFollowingCursor, scroller.length > 0 { revealCursor() }
    let shown = shownRows
    if wraps { shift = 0 }
    placed = shown.compactMap { row, layout, y in
      row.element?.place(
        at: Rect(x: area.x - shift, y: y, width: wrapWidth, height: wraps ? layout.lines.count : 1))
      return row.element
    }
  }

  private func revealCursor() {
    let cursor = cursorPlace
    if let row = node.props["selection"]?["row"]?.index(below: rows.count), cursor == nil {
      if scroller.shown?.contains(row) != true { scroller.reveal(Place(row: row), heights) }
    } else if let cursor {
      scroller.reveal(cursor.place, heights)
      // The start of a match stays in view with its end.
      let before = selection.anchor < selection.cursor ? min(selection.range.count, area.width - 1) : 0
      shift =
        cursor.column < area.width
        ? min(shift, max(0, cursor.column - before))
        : shift.clamped(cursor.column - area.width + 1, cursor.column - before)
    }
    scroller.settle(heights)
  }

  override var placedChildren: ArraySlice<ScreenElement> { placed[...] }

  override var focusRect: Rect {
    guard let place = cursorPlace?.place, isTyping, let y = scroller.distance(to: place, heights) else {
      return frame
    }
    return content.row(searchBar.field == nil ? y : content.height - 1)
  }

  /// Whether the terminal's cursor shows where the text's is.
  var showsCursor: Bool { true }

  override func paintContent(_ painter: Painter) { paintDocument(painter) }

  // MARK: Scrolling

  /// Says whether it may have moved.
  override func scroll(columns: Int, rows lines: Int) -> Bool {
    let (top, oldShift) = (scroller.top, shift)
    if lines != 0 {
      scroller.scroll(by: lines)
      scroller.settle(heights)
    }
    if columns != 0, !wraps {
      // Short lines that come into view leave it where it is.
      let widest = shownRows.reduce(0) { max($0, $1.layout.lines[0].width) }
      shift = (shift + columns).clamped(0, max(shift, widest - area.width))
    }
    guard scroller.top != top || shift != oldShift else { return false }
    isFollowingCursor = false
    return true
  }
}
