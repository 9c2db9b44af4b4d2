/// A list whose rows are indented, and open and close.
final class TreeElement: ListElement {
  /// The levels that are left out of every row's indentation, so that deep rows keep room for their text.
  private(set) var hiddenLevels = 0
  /// The most cells that a row is indented by.
  private(set) var indentLimit = 0

  override func willPlace(_ rows: ArraySlice<ScreenElement>, in area: Rect) {
    let levels = rows.compactMap { ($0 as? TreeRowElement)?.level }
    let fitting = area.width / 2 / TreeRowElement.step
    let deepest = (selectedRow as? TreeRowElement).flatMap { row in
      rows.contains { $0 === row } ? row.level : nil
    }
    indentLimit = fitting * TreeRowElement.step
    // As few as show the selected row, or else the shallowest, at its true place among the others.
    hiddenLevels = max(0, (deepest ?? levels.min() ?? 1) - 1 - fitting)
  }

  private func isSideways(_ key: Key) -> Bool { key == Key(.left) || key == Key(.right) }

  override func needsLayout(for key: Key) -> Bool { isSideways(key) || super.needsLayout(for: key) }

  override func handle(_ key: Key) -> [Node.Event]? {
    guard isSideways(key) else { return super.handle(key) ?? (key.isSpace ? selectedBranch?.toggle() : nil) }
    guard let selection else { return nil }
    // The wheel has left the row behind, and this brings it back.
    guard let row = selectedRow as? TreeRowElement else { return select(selection) }
    if row.isOpen == (key.code == .left) { return select(selection) + row.toggle() }
    if key.code == .left { return select(row.parentRow?.index(below: count) ?? selection) }
    // A row past the window may be a child or not, and Down would go there too.
    let next = children.drop { $0 !== row }.dropFirst().first as? TreeRowElement
    let hasChild = row.isOpen == true && selection + 1 < count && (next?.level ?? .max) > row.level
    return select(hasChild ? selection + 1 : selection)
  }

  private var selectedBranch: TreeRowElement? {
    (selectedRow as? TreeRowElement).flatMap { $0.isOpen == nil ? nil : $0 }
  }

  override var hints: [KeyHint] {
    guard let branch = selectedBranch else { return super.hints }
    return [KeyHint(.upDown, "select"), KeyHint(.leftRight, branch.isOpen == true ? "collapse" : "expand")]
  }
}

/// One row of a tree: its indentation, the mark of a branch, and its content.
final class TreeRowElement: StackElement {
  static var step: Int { 2 }

  private(set) var level = 1
  /// `nil` for a leaf.
  private(set) var isOpen: Bool?
  private var isLoading = false

  var parentRow: Value? { node.props["parent"] }

  override func read(_ props: Value.Object) {
    (direction, spacing, box.padding) = (.horizontal, 1, nil)
    level = props["level"]?.integer(in: 1...lengthLimit) ?? 1
    (isOpen, isLoading) = (props["expanded"]?.bool, props["loading"] == true)
  }

  private var markColumn: Int {
    let tree = parent as? TreeElement
    let indent = (level - 1 - (tree?.hiddenLevels ?? 0)) * Self.step
    return content.x + indent.clamped(0, tree?.indentLimit ?? content.width / 2)
  }

  override func measureWidth() -> Demand {
    super.measureWidth().followed(by: Demand(minimum: 0, ideal: level * Self.step))
  }

  override func arrange() {
    let markWidth = content.width > Self.step ? Self.step : 0
    arrangeRow(in: content.inset(by: Insets(left: markWidth == 0 ? 0 : markColumn - content.x + markWidth)))
  }

  override func paintContent(_ painter: Painter) {
    if let isOpen, content.width > Self.step {
      let place = Point(x: markColumn, y: content.y)
      if isLoading {
        painter.spinner(at: place)
      } else {
        painter.put(isOpen ? "▾" : "▸", or: isOpen ? "-" : "+", x: place.x, y: place.y, style: painter.style)
      }
    }
    super.paintContent(painter)
  }

  func toggle() -> [Node.Event] { isOpen.map { [event(.change, .bool(!$0))] } ?? [] }

  override var takesPresses: Bool { isOpen != nil }

  override func click(at point: Point, count: Int) -> [Node.Event]? {
    isOpen != nil && (markColumn..<markColumn + Self.step).contains(point.x) ? toggle() : nil
  }
}
