/// Warnings, errors and replies. They take rows from the panes rather than cover them, until dismissed.
final class NoticeBar: NodeSource {
  enum Kind: Equatable {
    /// What an action answered. Only the latest is kept.
    case reply
    case warning
    /// Why the config could not be loaded again. Only the latest is kept.
    case failedReload
    /// What a feature asked to have said.
    case notification(title: String)

    var keepsOnlyLatest: Bool { self == .reply || self == .failedReload }
  }

  private static let limit = 3

  private(set) var root = Node.column("notices", [:], [])
  private var notices: [(kind: Kind, text: String)] = []
  /// How many warnings newer ones have pushed out.
  private var dropped = 0

  var isEmpty: Bool { notices.isEmpty }

  /// Adds a notice, and returns whether it was not there already.
  func post(_ kind: Kind, _ text: String) -> Bool {
    // After "down", "up" and "down", the latest must come first.
    if case .notification = kind { notices.removeAll { $0 == (kind, text) } }
    guard !notices.contains(where: { $0 == (kind, text) }) else { return false }
    if kind.keepsOnlyLatest { notices.removeAll { $0.kind == kind } }
    notices.insert((kind, text), at: 0)
    if notices.count > Self.limit, let oldest = notices.lastIndex(where: { !$0.kind.keepsOnlyLatest }) {
      notices.remove(at: oldest)
      dropped += 1
    }
    render()
    return true
  }

  /// Removes the notices of one kind, or all.
  func dismiss(_ kind: Kind? = nil) {
    notices.removeAll { kind == nil || $0.kind == kind }
    if notices.isEmpty { dropped = 0 }
    render()
  }

  func dispatch(_ event: Node.Event) {}

  private func render() {
    var rows = notices.enumerated().map { index, notice in
      let (label, color): (String, Value) =
        switch notice.kind {
        case .reply: ("Reply", "accent")
        case .warning: ("Warning", "warning")
        case .failedReload: ("Not reloaded", "error")
        case .notification(let title): (String(title.prefix(24)), "accent")
        }
      let badge = Node.text("\(index)/kind", " \(label) ", ["color": color, "inverse": true, "bold": true])
      let text = Node.text("\(index)/text", String(notice.text.prefix(2000)), ["grow": 1])
      return Node.row("\(index)", ["spacing": 1, "align": "start"], [badge, text])
    }
    if dropped > 0 { rows.append(.text("dropped", "and \(dropped) earlier", ["color": "muted"])) }
    root = .column("notices", [:], rows)
  }
}
