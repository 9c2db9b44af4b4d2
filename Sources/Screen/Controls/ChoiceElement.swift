/// A control that opens a popup of choices. Its children are for clients that do not know its kind.
class ChoiceElement: LabeledElement {
  final var items: [PopupElement.Item] = []
  /// The letters typed since it opened, while they begin some item.
  private var typed = ""

  /// The item that is highlighted when it opens.
  var firstHighlight: Int? { items.firstIndex(where: \.isEnabled) }

  override func didChange() {
    guard let popup else { return }
    let highlighted = popup.highlighted.flatMap { old in items.firstIndex(of: popup.items[old]) }
    let isInPlace = popup.items == items
    showPopup(items, highlighting: isInPlace ? popup.highlighted : highlighted ?? firstHighlight)
  }

  /// Draws `[ text ▾ ]`, or less inside a border or in little room.
  final func paintBox(_ text: String, in rect: Rect, isMuted: Bool = false, _ painter: Painter) {
    let isFocused = painter.isFocused(self)
    let style = isFocused ? painter.highlight : painter.style
    var row = rect
    if isFocused { painter.fill(row, with: style) }
    if box.border == nil, row.width > boxWidth {
      painter.write("[", x: row.x, y: row.y, style: isFocused ? style : painter.faint)
      painter.write("]", x: row.maxX - 1, y: row.y, style: isFocused ? style : painter.faint)
      row = row.inset(by: Insets(right: 2, left: 2))
    }
    if row.width > 2 {
      painter.put("▾", or: "v", x: row.maxX - 1, y: row.y, style: style)
      row = row.inset(by: Insets(right: 2))
    }
    painter.write(text, in: row, style: isMuted && !isFocused ? painter.style(.muted) : style)
  }

  /// The cells that the box adds to its text.
  final var boxWidth: Int { box.border == nil ? 6 : 2 }

  override var isControl: Bool { true }

  override func handle(_ key: Key) -> [Node.Event]? {
    guard let popup else { return key.isEnter || key.isSpace ? tap(label: nil) : nil }
    // While it is open, no letter is a command.
    guard let character = key.character else { return nil }
    let letter = character.lowercased()
    if let match = item(startingWith: typed + letter, from: popup.highlighted ?? 0), !typed.isEmpty {
      typed += letter
      popup.highlight(match)
    } else if key.isSpace {
      return popup.tap(label: popup.highlighted) ?? []
    } else if let match = item(startingWith: letter, from: popup.highlighted.map { $0 + 1 } ?? 0) {
      typed = letter
      popup.highlight(match)
    }
    return []
  }

  /// The first that can be chosen, going round from `start`.
  private func item(startingWith prefix: String, from start: Int) -> Int? {
    [items.indices.dropFirst(start), items.indices.prefix(start)].joined().first {
      items[$0].isEnabled && items[$0].label.lowercased().hasPrefix(prefix)
    }
  }

  override func click(at point: Point, count: Int) -> [Node.Event]? { tap(label: nil) }

  override func tap(label: Int?) -> [Node.Event]? {
    typed = ""
    showPopup(items, highlighting: firstHighlight)
    return []
  }

  override func choose(fromPopup index: Int) -> [Node.Event] { [event(.select, .int(index))] }

  override var hints: [KeyHint] { items.isEmpty ? [] : [KeyHint("enter", "open")] }
}

/// `Label [ Chosen ▾ ]`.
final class DropDownElement: ChoiceElement {
  private var options = Options()
  private var placeholder = ""
  private var textWidth = 0

  override func read(_ props: Value.Object) {
    super.read(props)
    (options, placeholder) = (Options(props), props.text("placeholder"))
    items = options.titles.map { PopupElement.Item(label: $0) }
    textWidth = options.widths.reduce(placeholder.cellWidth, max)
  }

  override var firstHighlight: Int? { options.selection ?? 0 }

  private var text: String { options.selection.map { options.titles[$0] } ?? placeholder }

  override func measureWidth() -> Demand {
    Demand(minimum: labelRoom + boxWidth + 4, ideal: labelRoom + boxWidth + textWidth)
  }

  private var places: (label: Rect, middle: Rect, trailing: Rect) {
    parts(trailing: 0, leastMiddle: boxWidth + min(textWidth, 4))
  }

  override var popupAnchor: Rect { box.border == nil ? places.middle : frame }

  override func paintContent(_ painter: Painter) {
    painter.write(label, in: places.label)
    paintBox(text, in: places.middle, isMuted: options.selection == nil, painter)
  }

  override func choose(fromPopup index: Int) -> [Node.Event] {
    options.events(choosing: index, in: self) ?? []
  }

  override var labels: [String] { [label, text] }
}

/// `[ Label ▾ ]`.
final class MenuElement: ChoiceElement {
  override func read(_ props: Value.Object) {
    super.read(props)
    items = (props["items"]?.array ?? []).map { item in
      PopupElement.Item(
        label: (item["label"] ?? item).shownText, detail: item["detail"]?.shownText ?? "",
        isEnabled: item["disabled"] != true)
    }
  }

  override func measureWidth() -> Demand { Demand(labelWidth + boxWidth) }

  override func paintContent(_ painter: Painter) { paintBox(label, in: content.row(0), painter) }
}
