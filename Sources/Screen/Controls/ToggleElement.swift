/// `[✓] Label`.
final class ToggleElement: LabeledElement {
  private var isOn = false

  override func read(_ props: Value.Object) {
    super.read(props)
    isOn = props["isOn"]?.bool == true
  }

  override func measureWidth() -> Demand { Demand(minimum: 3, ideal: 3 + labelRoom) }

  override func paintContent(_ painter: Painter) {
    let isFocused = painter.isFocused(self)
    var marker = painter
    marker.style.attributes.subtract([.strikethrough, .underline])
    let hasBrackets = content.width >= 3
    if hasBrackets {
      painter.write("[ ]", x: content.x, y: content.y, style: isFocused ? marker.highlight : marker.faint)
    }
    painter.put(
      isOn ? "✓" : " ", or: isOn ? "x" : " ", x: content.x + (hasBrackets ? 1 : 0), y: content.y,
      style: isFocused ? marker.highlight : marker.accent)
    painter.write(
      label, in: content.inset(by: Insets(left: 4)), style: painter.style.adding(isFocused ? .bold : []))
  }

  override var isControl: Bool { true }

  override func handle(_ key: Key) -> [Node.Event]? { key.isEnter || key.isSpace ? tap(label: nil) : nil }

  override func click(at point: Point, count: Int) -> [Node.Event]? { tap(label: nil) }

  override func tap(label: Int?) -> [Node.Event]? { [event(.change, .bool(!isOn))] }

  override var hints: [KeyHint] { [KeyHint("space", "toggle")] }
}
