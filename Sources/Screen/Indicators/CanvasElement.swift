/// Text placed cell by cell.
final class CanvasElement: ScreenElement {
  private struct Mark {
    let x: Int
    let y: Int
    let text: String
    let styling: Styling
  }

  private var marks: [Mark] = []

  override func read(_ props: Value.Object) {
    let range = -lengthLimit...lengthLimit
    marks = props.objects("marks").map { mark in
      Mark(
        x: mark["x"]?.integer(in: range) ?? 0, y: mark["y"]?.integer(in: range) ?? 0, text: mark.text("text"),
        styling: Styling(mark))
    }
  }

  override func grows(_ direction: Direction) -> Bool { true }

  override func measureWidth() -> Demand {
    Demand(minimum: 1, ideal: marks.reduce(1) { max($0, $1.x + $1.text.cellWidth) })
  }

  override func measureHeight(forWidth width: Int) -> Demand {
    Demand(minimum: 1, ideal: marks.reduce(1) { max($0, $1.y + 1) })
  }

  override func paintContent(_ painter: Painter) {
    for mark in marks {
      let style = mark.styling.applied(to: painter.style, in: painter.pass.appearance)
      painter.write(mark.text, x: content.x + mark.x, y: content.y + mark.y, style: style)
    }
  }
}
