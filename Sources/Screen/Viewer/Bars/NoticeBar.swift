/// A viewer's notices as nodes. They take rows from the panes rather than cover them.
final class NoticeBar: NodeSource {
  private(set) var root = Node(id: "notices", kind: .stack)
  private(set) var shown: [Notice] = []
  private var droppedCount = 0

  var isEmpty: Bool { shown.isEmpty }

  /// Returns those that were not there before, or `nil` if nothing has changed.
  func show(_ notices: [Notice], droppedCount: Int) -> [Notice]? {
    guard notices != shown || droppedCount != self.droppedCount else { return nil }
    let new = notices.filter { notice in !shown.contains { $0.id == notice.id } }
    (shown, self.droppedCount) = (notices, droppedCount)
    var rows = notices.map { notice in
      let color: Value =
        notice.kind == .warning
        ? "warning" : [.failedReload, .failedBuild].contains(notice.kind) ? "error" : "accent"
      let badge = Node.text(
        "\(notice.id)/kind", " \(notice.label.prefix(24)) ", ["color": color, "inverse": true, "bold": true])
      let text = Node.text("\(notice.id)/text", String(notice.text.prefix(2000)), ["grow": 1])
      return Node.row("\(notice.id)", ["spacing": 1, "align": "start"], [badge, text])
    }
    if droppedCount > 0 { rows.append(.text("dropped", "and \(droppedCount) earlier", ["color": "muted"])) }
    root = .column("notices", [:], rows)
    return new
  }

  func dispatch(_ event: Node.Event) {}
}
