/// A view that holds only a window on its rows.
protocol Windowed: View {
  var window: RowWindow { get }
}

/// Asks for the rows in view, and some around them, before any of them is missing.
final class RowWindow {
  /// Facet builds no more for one list.
  private static let limit = 1000

  private unowned let view: View
  private var isAsking = false
  /// Whether other rows were wanted before the answer came.
  private var isOvertaken = false
  /// The last request and what it was made from, which a feature that ignores it would otherwise get for ever.
  private var asked: [Int] = []

  init(of view: View) { self.view = view }

  var start: Int { view.props.whole("start") ?? 0 }
  var heldCount: Int { view.node.value.list("children").count }
  var count: Int { view.props.whole("count") ?? heldCount }

  /// For a new subscription, which knows of no earlier request.
  func forget() { asked = [] }

  /// Its view calls it after each painting.
  func ask(for rows: Range<Int>, spare: Int) {
    if start <= max(0, rows.lowerBound - spare / 2),
      start + heldCount >= min(count, rows.upperBound + spare / 2)
    {
      return forget()
    }
    let first = max(0, rows.lowerBound - spare)
    let request = [first, min(Self.limit, rows.upperBound + spare - first), start, heldCount]
    isOvertaken = isAsking
    guard !isAsking, request != asked else { return }
    (isAsking, asked) = (true, request)
    view.emit("window", ["start": .int(first), "count": .int(request[1])]) { [view] in
      self.isAsking = false
      if self.isOvertaken { gtk_widget_queue_draw(view.widget()) }
    }
  }
}
