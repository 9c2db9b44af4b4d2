/// A column in a box, centred above everything else.
final class DialogElement: StackElement {
  private static var leastWidth: Int { 24 }
  /// Longer lines are hard to read, so text wraps here unless the dialog has a width of its own.
  private static var readableWidth: Int { 64 }

  /// Extra room inside the border, when the screen has it to spare.
  private var margin = Insets()

  override func read(_ props: Value.Object) {
    super.read(props)
    box.border = box.border ?? .rounded
  }

  override var ownTraits: Traits { .floating }

  func float(over screen: Rect) {
    let demand = widthDemand
    let side = box.padding == nil && screen.width > Self.leastWidth ? 2 : 0
    let natural = (demand.ideal + 2 * side).clamped(
      Self.leastWidth, max(demand.minimum + 2 * side, Self.readableWidth))
    let width = min(screen.width, box.width.applied(to: natural))
    let ideal = heightDemand(forWidth: width - 2 * side).ideal
    let top = box.padding == nil && ideal + 4 <= screen.height ? 1 : 0
    let height = min(screen.height, box.height.applied(to: ideal + 2 * top))
    margin = Insets(top: top, right: side, bottom: top, left: side)
    place(
      at: Rect(
        x: screen.x + (screen.width - width) / 2, y: screen.y + (screen.height - height) / 2, width: width,
        height: height))
  }

  override func arrange() { arrangeColumn(in: content.inset(by: margin)) }
}

/// A notice in a box, in the bottom right corner.
final class ToastElement: TextElement {
  private static var widthLimit: Int { 48 }

  override func read(_ props: Value.Object) {
    super.read(props)
    box.padding = box.padding ?? Insets(right: 1, left: 1)
  }

  override var ownTraits: Traits { .floating }

  /// Takes the corner of `room`, and returns the room left above it.
  func float(over room: Rect) -> Rect {
    // Without room for a border, the words matter more.
    box.border = room.height >= 3 ? Box(node.props).border ?? .rounded : nil
    let width = min(room.width, box.width.applied(to: min(widthDemand.ideal, Self.widthLimit)))
    let height = min(room.height, heightDemand(forWidth: width).ideal)
    place(at: Rect(x: room.maxX - width, y: room.maxY - height, width: width, height: height))
    return room.inset(by: Insets(bottom: height))
  }
}
