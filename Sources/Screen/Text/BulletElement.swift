/// The mark of an item in a list. Its child is for clients that do not know its kind.
final class BulletElement: ScreenElement {
  override func measureWidth() -> Demand { Demand(1) }

  override func paintContent(_ painter: Painter) {
    painter.put("•", or: "*", x: content.x, y: content.y, style: painter.style)
  }
}
