/// A turning glyph and a label. It asks for frames only while it is in view.
final class SpinnerElement: LabeledElement {
  private static var period: Duration { .milliseconds(100) }

  override func measureWidth() -> Demand { Demand(minimum: 1, ideal: 1 + labelRoom) }

  override func paintContent(_ painter: Painter) {
    let glyphs = painter.isASCII ? "|/-\\" : "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"
    let tick = Int(clamping: max(0, painter.pass.time.attoseconds / Self.period.attoseconds))
    let glyph = glyphs.dropFirst(tick % glyphs.count).prefix(1)
    painter.write(String(glyph), x: content.x, y: content.y, style: painter.accent)
    painter.write(label, in: content.inset(by: Insets(left: 2)))
    painter.pass.nextFrame = Self.period * tick + Self.period
  }
}
