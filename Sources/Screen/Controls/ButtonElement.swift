/// `[ Label ]`, or the label alone inside a border.
final class ButtonElement: LabeledElement {
  override func measureWidth() -> Demand { Demand(labelWidth + (box.border == nil ? 4 : 2)) }

  override func paintContent(_ painter: Painter) {
    let isFocused = painter.isFocused(self)
    let style = isFocused ? painter.highlight : painter.style
    var row = content.row((content.height - 1) / 2)
    if isFocused { painter.fill(content, with: style) }
    if box.border == nil, row.width > 2 {
      let edge = isFocused ? style : painter.faint
      painter.write("[", x: row.x, y: row.y, style: edge)
      painter.write("]", x: row.maxX - 1, y: row.y, style: edge)
      row = row.inset(by: Insets(right: 1, left: 1))
    }
    painter.write(label, in: row, at: .center, style: style)
  }

  override var isControl: Bool { true }

  override func handle(_ key: Key) -> [Node.Event]? { key.isEnter || key.isSpace ? tap(label: nil) : nil }

  override func click(at point: Point, count: Int) -> [Node.Event]? { tap(label: nil) }

  override func tap(label: Int?) -> [Node.Event]? { [event(.press)] }

  override var hints: [KeyHint] { [KeyHint("enter", "press")] }
}
