/// A window on any number of rows, which follows its selection and asks for the rows that it shows.
class ListElement: ScreenElement {
  static var countLimit: Int { 1 << 40 }
  /// Where nothing else bounds its height, as in a scroll view, it shows no more rows than this.
  private static var idealRowLimit: Int { 100 }

  final private(set) var selection: Int?
  private var start = 0
  private var statedCount: Int?
  private var rowHeight = 1
  private var viewport = Viewport()
  /// The wheel may leave the selection out of view, until it next moves.
  private var isFollowingSelection = true
  /// The rows that the node holds, and those last asked for.
  private var provided = 0..<0
  private var requested: Range<Int>?
  private var isDraggingIndicator = false

  override var takesChildren: Bool { true }

  override var ownTraits: Traits { .list }

  override func read(_ props: Value.Object) {
    start = props["start"]?.integer(in: 0...Self.countLimit) ?? 0
    statedCount = props["count"]?.integer(in: 0...Self.countLimit)
    rowHeight = props["rowHeight"]?.integer(in: 1...Grid.sideLimit) ?? 1
  }

  final var count: Int { statedCount ?? provided.upperBound }

  override func didChange() {
    let (oldSelection, oldRows) = (selection, provided)
    provided = start..<(start + children.count)
    selection = node.props["selection"]?.index(below: count)
    if selection != oldSelection { isFollowingSelection = true }
    // A source that lost the window, as a restarted plugin has, is asked again.
    if provided != oldRows, let rows = requested?.clamped(to: 0..<count), rows.clamped(to: provided) != rows {
      requested = nil
    }
    resize(length: viewport.length)
  }

  private func resize(length: Int) {
    viewport.resize(length: length, total: count)
    if isFollowingSelection, let selection { viewport.reveal(selection..<(selection + 1)) }
  }

  final override func takeWindowRequest() -> Node.Event? { request(for: viewport) }

  private func request(for viewport: Viewport) -> Node.Event? {
    let rows = viewport.offset..<(viewport.offset + viewport.length)
    guard !rows.isEmpty, rows != requested else { return nil }
    requested = rows
    return event(.window, ["start": .int(rows.lowerBound), "count": .int(rows.count)])
  }

  // MARK: Layout

  override func grows(_ direction: Direction) -> Bool { true }

  /// The rows above those that scroll.
  var headerHeight: Int { 0 }

  final var body: Rect { content.inset(by: Insets(top: content.height > 1 ? headerHeight : 0)) }

  /// Room on the left for the selection's mark.
  final var markWidth: Int { selection != nil || box.events.contains(.select) ? 2 : 0 }

  /// The body, between the mark and the indicator.
  final var rowArea: Rect {
    let body = body
    return body.inset(
      by: Insets(right: viewport.hasIndicator(in: body) ? 1 : 0, left: body.width > 4 ? markWidth : 0))
  }

  override func measureWidth() -> Demand {
    let widest = children.reduce(0) { max($0, $1.widthDemand.ideal) }
    return Demand(minimum: 1, ideal: max(10, markWidth + widest + 1))
  }

  override func measureHeight(forWidth width: Int) -> Demand {
    Demand(minimum: 1, ideal: headerHeight + min(count, Self.idealRowLimit) * rowHeight)
  }

  override func arrange() {
    resize(length: body.isEmpty ? 0 : (body.height / rowHeight).clamped(1, Grid.sideLimit))
    let (area, rows) = (rowArea, placedChildren)
    willPlace(rows, in: area)
    for index in rows.indices where !rows[index].isFloating {
      rows[index].place(within: rect(ofRow: start + index, in: area))
    }
  }

  func willPlace(_ rows: ArraySlice<ScreenElement>, in area: Rect) {}

  private func rect(ofRow row: Int, in area: Rect) -> Rect {
    Rect(x: area.x, y: area.y + (row - viewport.offset) * rowHeight, width: area.width, height: rowHeight)
  }

  override var placedChildren: ArraySlice<ScreenElement> {
    let rows = viewport.shown.clamped(to: provided)
    return children[(rows.lowerBound - start)..<(rows.upperBound - start)]
  }

  final var selectedRow: ScreenElement? {
    selection.flatMap { provided.contains($0) ? children[$0 - start] : nil }
  }

  override var focusRect: Rect {
    guard let selection, viewport.shown.contains(selection) else { return frame }
    return rect(ofRow: selection, in: body)
  }

  // MARK: Painting

  override func paintContent(_ painter: Painter) {
    let hasFocus = painter.pass.focus?.isInside(self) == true
    let selected = selectedRow
    for row in placedChildren where row !== selected && !row.isFloating { row.paint(painter) }
    if let selection, viewport.shown.contains(selection) {
      let lit = paintSelection(at: rect(ofRow: selection, in: rowArea), hasFocus: hasFocus, painter)
      if selected?.isFloating == false { selected?.paint(lit) }
    }
    for case let row as RowElement in placedChildren where row.isMarked && row.frame.x > content.x {
      painter.put("✓", or: "*", x: row.frame.x - 1, y: row.frame.y, style: painter.accent.adding(.bold))
    }
    viewport.paint(in: body, rowHeight: rowHeight, isFocused: hasFocus, painter)
  }

  /// Draws the mark and any background, and returns the painter for the row.
  private func paintSelection(at row: Rect, hasFocus: Bool, _ painter: Painter) -> Painter {
    let appearance = painter.pass.appearance
    var lit = painter
    if hasFocus, let ink = appearance.ink(.selection) {
      lit.style.background = ink
      lit.fill(Rect(x: content.x, y: row.y, width: row.maxX - content.x, height: row.height), with: lit.style)
    }
    if row.x > content.x {
      lit.fill(
        Rect(x: content.x, y: row.y, width: 1, height: row.height), with: "▌", or: ">",
        style: hasFocus ? lit.accent : lit.faint)
    }
    if hasFocus {
      lit.style = lit.accent.adding(appearance.hasColor ? [] : .inverse)
    }
    lit.style.attributes.insert(.bold)
    return lit
  }

  // MARK: Input

  override var isControl: Bool { true }

  override var focusableChildren: ArraySlice<ScreenElement> { selectedRow.map { [$0] } ?? [] }

  private var selectedToggle: ScreenElement? { selectedRow?.focusStops.first { $0 is ToggleElement } }

  /// The position of each element among its siblings, from inside a row down to `element`.
  final func pathInRow(to element: ScreenElement) -> [Int] {
    element.lineage(upTo: self).dropLast(2).reversed().compactMap { step in
      step.parent?.children.firstIndex { $0 === step }
    }
  }

  /// The field whose path begins most like `path`. In a table, that is one in the same column if there is any.
  final func fieldInSelectedRow(nearest path: [Int]) -> ScreenElement? {
    func likeness(_ field: ScreenElement) -> Int { zip(pathInRow(to: field), path).prefix(while: ==).count }
    return selectedRow?.focusStops.filter { $0 is EditableElement }.max { likeness($0) < likeness($1) }
  }

  /// Present from a frame until an input that may have changed the rows.
  var shownRows: ShownRows?

  private var canSubmit: Bool { selection != nil && box.events.contains(.submit) }

  override func needsLayout(for key: Key) -> Bool {
    key.isSpace || key.code == .pageUp || key.code == .pageDown
      || (viewport.length == 0 && viewport.distance(for: key, times: 1) != nil)
  }

  override func handle(_ key: Key) -> [Node.Event]? {
    if key.isEnter, canSubmit, let selection {
      return [shownRows?.event(.submit) ?? rowEvent(.submit, selection)]
    }
    return key.isSpace ? selectedToggle?.tap(label: nil) : nil
  }

  override func move(by key: Key, times: Int) -> [Node.Event]? {
    guard count > 0, let distance = viewport.distance(for: key, times: times) else { return nil }
    guard box.events.contains(.select) else {
      guard viewport.overflows else { return nil }
      _ = scroll(columns: 0, rows: distance)
      return []
    }
    if key.code != .home, key.code != .end, let aimed = shownRows?.move(by: distance) {
      let events = select(node.index(ofRow: aimed.row ?? "") ?? aimed.value.int?.clamped(0, count - 1) ?? 0)
      return [aimed] + events.dropFirst()
    }
    shownRows = nil
    // With nothing selected, the first press picks a row at the edge of the view.
    let origin = selection ?? (distance > 0 ? viewport.offset - 1 : viewport.shown.upperBound)
    return select((origin + distance).clamped(0, count - 1))
  }

  /// Also asks for the window that the selection will need, so that one rendering shows both.
  final func select(_ row: Int) -> [Node.Event] {
    isFollowingSelection = true
    guard row != selection, box.events.contains(.select) else { return [] }
    var expected = viewport
    expected.reveal(row..<(row + 1))
    let choice = rowEvent(.select, row)
    return request(for: expected).map { [choice, $0] } ?? [choice]
  }

  private func rowEvent(_ kind: Node.Event.Kind, _ index: Int) -> Node.Event {
    ShownRows(node, position: index).event(kind) ?? event(kind, .int(index))
  }

  private func row(at point: Point) -> Int? {
    guard body.contains(point) else { return nil }
    let row = viewport.offset + (point.y - body.y) / rowHeight
    return viewport.shown.contains(row) ? row : nil
  }

  /// A press anywhere in a row selects it, even if something in the row takes the press too.
  func select(at point: Point) -> [Node.Event] {
    viewport.isOnIndicator(point, in: body) ? [] : row(at: point).map(select) ?? []
  }

  override func click(at point: Point, count: Int) -> [Node.Event]? {
    isDraggingIndicator = viewport.isOnIndicator(point, in: body)
    if isDraggingIndicator { return drag(to: point) }
    guard count == 2, box.events.contains(.submit), let row = row(at: point) else { return nil }
    return [rowEvent(.submit, row)]
  }

  override func drag(to point: Point) -> [Node.Event]? {
    guard isDraggingIndicator else { return nil }
    isFollowingSelection = false
    viewport.drag(to: point, in: body)
    return []
  }

  override func scroll(columns: Int, rows: Int) -> Bool {
    guard viewport.scroll(by: rows) else { return false }
    isFollowingSelection = false
    return true
  }

  override var hints: [KeyHint] {
    let selects = box.events.contains(.select)
    return [
      (selects ? count > 0 : viewport.overflows) ? KeyHint(.upDown, selects ? "select" : "scroll") : nil,
      selectedToggle.map { _ in KeyHint("space", "toggle") }, canSubmit ? KeyHint("enter", "open") : nil,
    ].compactMap(\.self)
  }
}
