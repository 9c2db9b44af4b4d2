/// Room that grows along its stack.
final class SpacerElement: ScreenElement {
  override func grows(_ direction: Direction) -> Bool { (parent?.axis ?? direction) == direction }

  override func measureHeight(forWidth width: Int) -> Demand { Demand(0) }
}

/// A line across its stack. In a split, it is the control that moves it.
final class DividerElement: ScreenElement {
  override var stretch: Stretch { .always }

  override func measureWidth() -> Demand { Demand(1) }

  override func paintContent(_ painter: Painter) {
    let isFocused = painter.isFocused(self) && isControl
    let style = isFocused ? painter.accent : box.styling.color == nil ? painter.faint : painter.style
    if parent?.axis == .horizontal {
      let line = Rect(x: content.x, y: content.y, width: 1, height: content.height)
      painter.fill(line, with: isFocused ? "┃" : "│", or: isFocused ? "#" : "|", style: style)
    } else {
      painter.fill(content.row(0), with: isFocused ? "━" : "─", or: isFocused ? "=" : "-", style: style)
    }
  }

  private var split: SplitElement? { parent as? SplitElement }

  override var isControl: Bool { split != nil }

  override func handle(_ key: Key) -> [Node.Event]? { split?.moveDivider(by: key) }

  override func needsLayout(for key: Key) -> Bool { isControl }

  override func click(at point: Point, count: Int) -> [Node.Event]? { isControl ? [] : nil }

  override func drag(to point: Point) -> [Node.Event]? { split?.moveDivider(to: point) }

  override var hints: [KeyHint] {
    split.map { [KeyHint($0.axis == .horizontal ? .leftRight : .upDown, "resize")] } ?? []
  }
}
