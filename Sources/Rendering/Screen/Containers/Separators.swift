/// Room that grows along its stack.
final class SpacerElement: ScreenElement {
  override func grows(_ direction: Direction) -> Bool { (parent?.axis ?? direction) == direction }

  override func measureHeight(forWidth width: Int) -> Demand { Demand(0) }
}

/// A line across its stack.
final class DividerElement: ScreenElement {
  override var stretch: Stretch { .always }

  override func measureWidth() -> Demand { Demand(1) }

  override func paintContent(_ painter: Painter) {
    let style = box.styling.color == nil ? painter.faint : painter.style
    if parent?.axis == .horizontal {
      let line = Rect(x: content.x, y: content.y, width: 1, height: content.height)
      painter.fill(line, with: "│", or: "|", style: style)
    } else {
      painter.fill(content.row(0), with: "─", or: "-", style: style)
    }
  }
}
