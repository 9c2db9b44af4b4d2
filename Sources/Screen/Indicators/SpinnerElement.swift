/// A turning glyph and a label. It asks for frames only while it is in view.
final class SpinnerElement: LabeledElement {
  override func measureWidth() -> Demand { Demand(minimum: 1, ideal: 1 + labelRoom) }

  override func paintContent(_ painter: Painter) {
    painter.spinner(at: content.origin)
    painter.write(label, in: content.inset(by: Insets(left: 2)))
  }
}

extension Painter {
  /// Draws a spinner's glyph for now, and asks for the frame in which it turns.
  func spinner(at point: Point) {
    let (glyphs, period) = (isASCII ? "|/-\\" : "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏", Duration.milliseconds(100))
    let tick = Int(clamping: max(0, pass.time.attoseconds / period.attoseconds))
    write(String(glyphs.dropFirst(tick % glyphs.count).prefix(1)), x: point.x, y: point.y, style: accent)
    pass.nextFrame = period * tick + period
  }
}
