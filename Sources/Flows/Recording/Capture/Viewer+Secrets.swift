import FacetWorkspace

extension Viewer {
  /// What secure fields hold now.
  var secureTexts: [String] {
    features.filter { $0.isStarted || person.isOwner }.flatMap { $0.root.all(where: \.isSecure) }.compactMap {
      $0.props["text"]?.string
    }
  }

  /// Whether an input puts text in a secure field.
  func isSecret(_ entry: JournalEntry) -> Bool {
    switch entry {
    case .input(_, let isSecret): isSecret
    case .event(let id, let event) where event.kind == .change:
      (try? feature(id))?.root.first { $0.id == event.target }?.isSecure ?? false
    default: false
    }
  }
}

extension Node {
  var isSecure: Bool { props["secure"] == true }

  /// This node and those inside it that satisfy `predicate`, in depth-first order.
  func all(where predicate: (Node) -> Bool) -> [Node] {
    (predicate(self) ? [self] : []) + children.flatMap { $0.all(where: predicate) }
  }
}
