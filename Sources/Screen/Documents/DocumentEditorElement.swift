/// A document with a cursor: it moves, selects, copies, searches and edits, each by an event.
class DocumentEditorElement: DocumentElement {
  /// The column that a run of ups and downs began in, kept across shorter lines.
  private var goalColumn: Int?
  /// Where on the screen the cursor goes, once the page that was turned to is provided.
  private var landing: (point: Point, isExtending: Bool)?
  /// Whether the user has asked for a copy, without which a node cannot write to the clipboard.
  private var isCopying = false
  private var copied: Value?
  private var isDraggingIndicator = false

  override func read(_ props: Value.Object) {
    super.read(props)
    let new = props["copied"]
    guard exchange(&copied, with: new) != new, let text = new?["text"]?.string, isCopying else { return }
    isCopying = false
    clipboard?.copy(text)
  }

  override func takeRequests() -> [Node.Event] {
    let requests = super.takeRequests()
    guard let (point, isExtending) = landing, scroller.shown != nil, let offset = offset(atPlaceInView: point)
    else { return requests }
    landing = nil
    return move(to: offset, isExtending: isExtending) + requests
  }

  // MARK: Events

  override var line: Range<Int> {
    let (near, cursor) = (super.line, draftStart + draft.cursor)
    let stated = node.props["selection"]
    guard let start = stated?["lineStart"]?.offset, let end = stated?["lineEnd"]?.offset, start <= cursor,
      cursor <= end
    else { return (draftStart + near.lowerBound)..<(draftStart + near.upperBound) }
    return start..<end
  }

  override func moveDraft(to offset: Int) {
    let excerpt = rows.index(holding: offset).map(rows.excerpt) ?? (text: "", start: offset)
    (draft, draftStart) = (Draft(excerpt.text), excerpt.start)
    draft.move(to: offset - draftStart)
  }

  override func select(_ new: Text.Selection) -> [Node.Event] {
    new != stated && wants(.select) ? [event(.select, new.value)] : []
  }

  override func propose(_ bytes: Range<Int>, _ new: String) -> [Node.Event] {
    guard wants(.edit), !bytes.isEmpty || !new.isEmpty else { return [] }
    return [
      event(.edit, ["start": .int(bytes.lowerBound), "end": .int(bytes.upperBound), "text": .string(new)])
    ]
  }

  override func copySelection(isCutting: Bool) -> [Node.Event] {
    isCopying = wants(.copy)
    return isCopying ? [event(.copy, ["cut": .bool(isCutting)])] : []
  }

  override var canUndo: Bool { node.props["canUndo"]?.bool == true }

  override var canRedo: Bool { node.props["canRedo"]?.bool == true }

  override func undo(isRedoing: Bool) -> [Node.Event]? {
    wants(.undo) ? (isRedoing ? canRedo : canUndo) ? [event(isRedoing ? .redo : .undo)] : [] : nil
  }

  // MARK: Keys

  /// Says whether a layout is due before a key, since the rows around the cursor may not be provided.
  final func prepare(for key: Key) -> Bool {
    guard landing == nil else { return true }
    guard showsCursor, searchBar.field == nil, key.editsText || lines(for: key) != nil else { return false }
    isFollowingCursor = true
    guard let row = rows.index(holding: selection.cursor) else { return true }
    return rows[max(0, row - 1)] == nil || rows[min(rows.count - 1, row + 1)] == nil
  }

  override func needsLayout(for key: Key) -> Bool { lines(for: key) != nil }

  private func lines(for key: Key) -> Int? {
    guard key.modifiers.isSubset(of: .shift) else { return nil }
    switch key.code {
    case .up: return -1
    case .down: return 1
    case .pageUp: return -max(1, scroller.length)
    case .pageDown: return max(1, scroller.length)
    default: return nil
    }
  }

  override func handle(_ key: Key) -> [Node.Event]? {
    (isCopying, landing) = (false, nil)
    if let events = search(by: key) { return events }
    let (goal, wasFollowing) = (goalColumn.take(), isFollowingCursor)
    moveDraft(to: selection.cursor)
    if let lines = lines(for: key) {
      return moveCursor(by: lines, toward: goal, isExtending: isExtending(key))
    }
    let events = key.isEnter ? perform(.insert("\n")) : super.handle(key)
    let staysPut = events == nil || EditShortcut(key) == .copy
    isFollowingCursor = staysPut ? wasFollowing : EditShortcut(key) != .selectAll
    return events
  }

  private func moveCursor(by lines: Int, toward goal: Int?, isExtending: Bool) -> [Node.Event] {
    isFollowingCursor = true
    guard let (origin, column) = cursorPlace else { return [] }
    goalColumn = goal ?? column
    let target = scroller.place(lines, below: origin, heights).flatMap {
      offset(at: $0, column: goal ?? column)
    }
    let isAtEdge = lines < 0 ? rows.provided.lowerBound == 0 : rows.provided.upperBound == rows.count
    if abs(lines) > 1, target != nil || !isAtEdge {
      // A page turns with its cursor.
      let y = scroller.distance(to: origin, heights) ?? 0
      scroller.scroll(by: lines)
      if target == nil {
        (landing, isFollowingCursor) = (
          (Point(x: goal ?? column, y: y.clamped(0, scroller.length - 1)), isExtending), false
        )
      }
    }
    return (target ?? (isAtEdge ? lines < 0 ? 0 : length : nil)).map {
      move(to: $0, isExtending: isExtending)
    } ?? []
  }

  override func paste(_ text: String) -> [Node.Event] {
    if let field = searchBar.field {
      searchBar.accept(field.paste(text))
      return []
    }
    (goalColumn, isFollowingCursor) = (nil, wants(.edit) || isFollowingCursor)
    return super.paste(text)
  }

  override var hints: [KeyHint] {
    searchHints(next: "f3", previous: "shift+f3", open: "ctrl+f", around: super.hints)
  }

  /// Says whether Escape had something to end.
  func dismiss() -> Bool {
    defer { searchBar.close() }
    return searchBar.isShown
  }

  // MARK: The mouse

  /// `point.y` counts from the top of the view, and `point.x` from the start of the line.
  final func offset(atPlaceInView point: Point) -> Int? {
    if let place = scroller.place(point.y, below: scroller.top, heights) {
      return offset(at: place, column: point.x)
    }
    return point.y < 0
      ? (rows.provided.lowerBound == 0 ? 0 : nil) : rows.provided.upperBound == rows.count ? length : nil
  }

  /// A drag past an edge reaches one line further, which scrolls.
  override func offset(at point: Point) -> Int? {
    offset(atPlaceInView: Point(x: point.x - area.x + shift, y: (point.y - area.y).clamped(-1, area.height)))
  }

  override func click(at point: Point, count: Int) -> [Node.Event]? {
    goalColumn = nil
    isDraggingIndicator = indicator.isOnIndicator(point, in: body)
    guard !isDraggingIndicator else { return drag(to: point) }
    guard point.y < body.maxY || !searchBar.isShown else { return [] }
    searchBar.confirm()
    return super.click(at: point, count: count)
  }

  override func drag(to point: Point) -> [Node.Event]? {
    guard isDraggingIndicator else { return super.drag(to: point) }
    dragIndicator(to: point)
    return []
  }
}
