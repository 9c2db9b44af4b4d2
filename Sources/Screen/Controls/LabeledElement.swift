/// One row that starts with its `label`.
class LabeledElement: ScreenElement {
  final private(set) var label = ""
  final private(set) var labelWidth = 0

  override func read(_ props: Value.Object) {
    label = props.text("label")
    labelWidth = label.cellWidth
  }

  override var stretch: Stretch { .onlyByGrowing }

  override var labels: [String] { [label] }

  /// The label and a space, or nothing.
  final var labelRoom: Int { labelWidth == 0 ? 0 : labelWidth + 1 }

  /// Divides the row: the label, a middle part, and a reading `trailing` cells wide.
  /// Where room is short the middle shrinks, then the label, and the reading last.
  final func parts(trailing: Int, leastMiddle: Int) -> (label: Rect, middle: Rect, trailing: Rect) {
    let row = content.row(0)
    let right = min(row.width, trailing == 0 ? 0 : trailing + 1)
    let left = (row.width - right - leastMiddle).clamped(0, labelRoom)
    return (
      Rect(x: row.x, y: row.y, width: left - 1, height: row.height),
      row.inset(by: Insets(right: right, left: left)),
      row.inset(by: Insets(left: max(0, row.width - trailing)))
    )
  }
}

extension Key {
  var isEnter: Bool { modifiers.isEmpty && code == .enter }
  var isSpace: Bool { modifiers.isEmpty && code == .character(" ") }
}
