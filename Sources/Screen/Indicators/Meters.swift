/// A label, a bar and a reading, in one row.
class MeterElement: LabeledElement {
  private static var leastBar: Int { 3 }

  final private(set) var scale = Scale([:])
  final private(set) var value = 0.0
  private var reading = ""
  private var readingWidth = 0

  override func read(_ props: Value.Object) {
    super.read(props)
    scale = Scale(props)
    value = props["value"]?.finite ?? 0
    // Rounded down, so that 100% means done. The small excess makes up for binary fractions.
    reading = props["text"]?.shownText ?? "\(Int(scale.fraction(of: value) * 100 + 1e-9))%"
    readingWidth = props["text"] == nil ? "100%".count : reading.cellWidth
  }

  override func grows(_ direction: Direction) -> Bool { direction == .horizontal }

  override func measureWidth() -> Demand {
    Demand(minimum: Self.leastBar, ideal: 20).followed(by: Demand(labelRoom + readingWidth + 1))
  }

  override func paintContent(_ painter: Painter) {
    let (labelPlace, bar, readingPlace) = parts(trailing: readingWidth, leastMiddle: Self.leastBar)
    painter.write(label, in: labelPlace)
    paintBar(in: bar, painter)
    painter.write(reading, in: readingPlace, at: .end)
  }

  func paintBar(in rect: Rect, _ painter: Painter) {}
}

/// `Label ━━━━╸──── 50%`.
final class ProgressBarElement: MeterElement {
  override func paintBar(in rect: Rect, _ painter: Painter) {
    let halves = Int(scale.fraction(of: value) * Double(2 * rect.width) + 1e-9)
    painter.fill(rect, with: "─", or: "-", style: painter.faint)
    painter.fill(
      rect.inset(by: Insets(right: rect.width - halves / 2)), with: "━", or: "=", style: painter.accent)
    if halves % 2 == 1 { painter.put("╸", or: "-", x: rect.x + halves / 2, y: rect.y, style: painter.accent) }
  }
}

/// `Label █████░░░░ 21°`.
final class GaugeElement: MeterElement {
  override func paintBar(in rect: Rect, _ painter: Painter) {
    let bar = Rect(x: rect.x, y: rect.y, width: rect.width, height: content.height)
    painter.fill(bar, with: "░", or: ".", style: painter.faint)
    painter.bar(
      eighths: 8 * scale.steps(of: value, outOf: bar.width), .horizontal, in: bar, style: painter.accent)
  }
}
