/// `Label ━━━━●──── 42`.
final class SliderElement: LabeledElement {
  private static var leastTrack: Int { 3 }

  private var scale = Scale([:])
  private var value = 0.0
  private var step = 0.0
  private var decimals = 0
  /// The same for every value, so that the track does not move under the pointer.
  private var readingWidth = 0

  override func read(_ props: Value.Object) {
    super.read(props)
    scale = Scale(props)
    value = (props["value"]?.finite ?? 0).clamped(scale.minimum, scale.maximum)
    step = props["step"]?.finite.flatMap { $0 > 0 ? $0 : nil } ?? (scale.maximum / 100 - scale.minimum / 100)
    step = step.rounded(decimals: 12) > 0 ? step.rounded(decimals: 12) : step
    decimals = max(step.decimals, scale.minimum.decimals)
    readingWidth = max(reading(scale.minimum).cellWidth, reading(scale.maximum).cellWidth)
  }

  private func reading(_ number: Double) -> String { number.written(decimals: min(decimals, 6)) }

  override func grows(_ direction: Direction) -> Bool { direction == .horizontal }

  override func measureWidth() -> Demand {
    Demand(minimum: Self.leastTrack, ideal: 20).followed(by: Demand(labelRoom + readingWidth + 1))
  }

  private var parts: (label: Rect, middle: Rect, trailing: Rect) {
    parts(trailing: readingWidth, leastMiddle: Self.leastTrack)
  }

  override func paintContent(_ painter: Painter) {
    let (labelPlace, track, readingPlace) = parts
    let isFocused = painter.isFocused(self)
    painter.write(label, in: labelPlace, style: painter.style.adding(isFocused ? .bold : []))
    painter.write(
      reading(value), in: readingPlace, at: .end, style: isFocused ? painter.highlight : painter.style)
    guard !track.isEmpty else { return }
    let knob = scale.steps(of: value, outOf: track.width - 1)
    painter.fill(track, with: "─", or: "-", style: painter.faint)
    painter.fill(
      track.inset(by: Insets(right: track.width - knob)), with: "━", or: "=", style: painter.accent)
    painter.put("●", or: "O", x: track.x + knob, y: track.y, style: painter.accent)
  }

  /// Proposes the step that is nearest to a number. Either end can be reached, on a step or not.
  private func propose(_ number: Double) -> [Node.Event] {
    let snapped = scale.minimum + ((number - scale.minimum) / step).rounded() * step
    let isInside = number < scale.maximum && snapped.isFinite && step >= 1e-12
    let new = (isInside ? snapped.rounded(decimals: decimals) : number).clamped(scale.minimum, scale.maximum)
    return new == value ? [] : [event(.change, .double(new))]
  }

  override var isControl: Bool { true }

  override func handle(_ key: Key) -> [Node.Event]? {
    let stride = key.modifiers == .shift ? 10 * step : step
    guard key.modifiers.isSubset(of: .shift) else { return nil }
    switch key.code {
    case .left: return propose(value - stride)
    case .right: return propose(value + stride)
    case .home: return propose(scale.minimum)
    case .end: return propose(scale.maximum)
    default: return nil
    }
  }

  override func click(at point: Point, count: Int) -> [Node.Event]? {
    parts.middle.contains(point) ? drag(to: point) : nil
  }

  override func drag(to point: Point) -> [Node.Event]? {
    let track = parts.middle
    guard track.width > 1 else { return [] }
    return propose(
      scale.value(at: Double(point.x.clamped(track.x, track.maxX - 1) - track.x) / Double(track.width - 1)))
  }

  override var hints: [KeyHint] { [KeyHint(.leftRight, "adjust")] }
}
