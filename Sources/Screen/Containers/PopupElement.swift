/// Choices in a box beside the focused control, above everything else: its suggestions, options or commands.
///
/// It has no node in the tree. A control opens it with `showPopup(_:highlighting:)` and is told of a choice by
/// `choose(fromPopup:)`. The surface gives it keys and presses first, and closes it when the focus moves.
final class PopupElement: ScreenElement {
  struct Item: Equatable {
    var label: String
    /// Shown muted at the right, as a command's key is.
    var detail = ""
    var isEnabled = true
  }

  private static var rowLimit: Int { 10 }
  private static var markWidth: Int { 1 }
  private static var gap: Int { 2 }

  private(set) var items: [Item] = []
  /// The item that Enter chooses. With none, Enter is left to the control.
  private(set) var highlighted: Int?
  private var widest = 0
  private var viewport = Viewport()
  /// The wheel may leave the highlight out of view, until it next moves.
  private var isFollowingHighlight = true

  fileprivate func show(_ new: [Item]) {
    guard new != items else { return }
    items = new
    widest = new.reduce(0) {
      max($0, $1.label.cellWidth + ($1.detail.isEmpty ? 0 : Self.gap + $1.detail.cellWidth))
    }
  }

  /// Highlights an item, or nothing if there is no such item that can be chosen.
  func highlight(_ index: Int?) {
    highlighted = index.flatMap { items.indices.contains($0) && items[$0].isEnabled ? $0 : nil }
    isFollowingHighlight = true
  }

  func close() { parent?.closePopup() }

  private func pick(_ index: Int) -> [Node.Event] {
    guard items.indices.contains(index), items[index].isEnabled, let owner = parent else { return [] }
    close()
    return owner.choose(fromPopup: index)
  }

  // MARK: Layout

  /// Goes below its control, or above if there is more room there. It covers the control only where there is no
  /// other room, and a choice is being made.
  func float(over screen: Rect) {
    let anchor = parent?.popupAnchor ?? .zero
    let (top, bottom) = (anchor.y.clamped(screen.y, screen.maxY), anchor.maxY.clamped(screen.y, screen.maxY))
    let rows = min(items.count, Self.rowLimit)
    let (above, below) = (top - screen.y, screen.maxY - bottom)
    let isBelow = below >= rows + 2 || below >= above
    let isCovering = max(above, below) == 0 && highlighted != nil
    let room = isCovering ? screen.height : isBelow ? below : above
    // Without room for a border, the choices matter more.
    box.border = room >= min(rows, 2) + 2 && screen.width > 4 ? .rounded : nil
    let edges = box.insets.size
    let width = min(screen.width, max(anchor.width, Self.markWidth + widest + 1 + edges.width))
    let height = min(room, rows + edges.height)
    place(
      at: Rect(
        x: anchor.x.clamped(screen.x, screen.maxX - width),
        y: isCovering ? screen.y : isBelow ? bottom : top - height, width: width, height: height))
  }

  override func arrange() {
    viewport.resize(length: content.height, total: items.count)
    if isFollowingHighlight, let highlighted { viewport.reveal(highlighted..<(highlighted + 1)) }
  }

  override var focusPoint: Point {
    Point(x: content.x, y: content.y + ((highlighted ?? 0) - viewport.offset).clamped(0, content.height - 1))
  }

  override func paintContent(_ painter: Painter) {
    for index in viewport.shown {
      let item = items[index]
      var row = content.row(index - viewport.offset)
      var style = item.isEnabled ? painter.style : painter.style.adding(.dim)
      if index == highlighted {
        style = painter.highlight
        painter.fill(row, with: style)
      }
      if row.width > 2 {
        if index == highlighted { painter.put("›", or: ">", x: row.x, y: row.y, style: style) }
        row = row.inset(by: Insets(right: 1, left: Self.markWidth))
      }
      painter.write(item.label, in: row, style: style)
      painter.write(
        item.detail, in: row.inset(by: Insets(left: item.label.cellWidth + Self.gap)), at: .end,
        style: index == highlighted ? style : painter.style(.muted))
    }
    viewport.paint(in: content, isFocused: true, painter)
  }

  // MARK: Input

  override var ownTraits: Traits { .floating }

  override var isControl: Bool { true }

  override func handle(_ key: Key) -> [Node.Event]? {
    if key == Key(.escape) {
      close()
      return []
    }
    if key.isEnter { return highlighted.map(pick) }
    // Until a suggestion is highlighted, Home and End move a field's cursor.
    guard highlighted != nil || (key.code != .home && key.code != .end),
      let distance = viewport.distance(for: key, times: 1)
    else { return nil }
    let goal = ((highlighted ?? (distance > 0 ? -1 : items.count)) + distance).clamped(0, items.count - 1)
    let (later, earlier) = (
      items[goal...].firstIndex(where: \.isEnabled), items[...goal].lastIndex(where: \.isEnabled)
    )
    highlight(distance > 0 ? later ?? earlier : earlier ?? later)
    return []
  }

  override func click(at point: Point, count: Int) -> [Node.Event]? {
    guard content.contains(point) else { return [] }
    guard viewport.isOnIndicator(point, in: content) else {
      return pick(viewport.offset + point.y - content.y)
    }
    isFollowingHighlight = false
    viewport.drag(to: point, in: content)
    return []
  }

  override func scroll(columns: Int, rows: Int) -> Bool {
    isFollowingHighlight = false
    return viewport.scroll(by: rows)
  }

  override var labels: [String] { items.map { $0.isEnabled ? $0.label : "" } }

  override func tap(label: Int?) -> [Node.Event]? { label.map(pick) }

  override var hints: [KeyHint] {
    [KeyHint(.upDown, "select")] + (highlighted == nil ? [] : [KeyHint("enter", "choose")]) + [
      KeyHint("esc", "close")
    ]
  }
}

extension ScreenElement {
  /// Opens its popup, or changes the one that is open. With no items, it closes.
  final func showPopup(_ items: [PopupElement.Item], highlighting index: Int?) {
    guard !items.isEmpty else {
      popup = nil
      return
    }
    let popup = self.popup ?? PopupElement(node)
    (popup.parent, popup.traits, self.popup) = (self, popup.ownTraits, popup)
    popup.show(items)
    popup.highlight(index)
  }
}
