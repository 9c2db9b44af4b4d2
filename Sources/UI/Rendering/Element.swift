/// What a view erases to: a description of nodes that still holds closures, and has no ids yet.
indirect enum Element: Sendable {
  case node(Primitive)
  /// Elements known by position.
  case group([Element])
  /// Elements known by key.
  case entries([(key: String, element: Element)])
  case keyed(String, Element)
  case component(ComponentElement)
  /// The component that was here: it gives no nodes, but keeps its hooks and its lists' windows until it is back.
  case parked
  /// Something other than one node, whose outermost nodes are to be decorated once they are known.
  case decorated(Decoration, Element)

  /// Writes a key so that it cannot be taken for more than one step of a node's id.
  static func key(for value: some Hashable) -> String {
    let text = value as? String ?? (value as? Int).map(String.init) ?? String(describing: value)
    guard text.utf8.contains(where: { "/~#".utf8.contains($0) }) else { return text }
    return text.unicodeScalars.map { ["~": "~0", "/": "~1", "#": "~2"][$0] ?? String($0) }.joined()
  }

  /// The text that a key was written from.
  static func text(ofKey key: String) -> String {
    key.replacingBytes(of: "~2", with: "#").replacingBytes(of: "~1", with: "/").replacingBytes(
      of: "~0", with: "~")
  }
}

/// One node.
struct Primitive: Sendable {
  let kind: Node.Kind
  var decoration: Decoration
  var content: Element?
  /// For a list or a table, in place of `content`.
  var rows: Rows?
}

/// Rows that are built only when a backend wants them.
struct Rows: Sendable {
  let count: Int
  let build: @Sendable (Int) -> (key: String, element: Element)
  /// Finds a row by its key, outside the window too.
  var index: @Sendable (_ key: String) -> Int? = { _ in nil }
  /// All that the rows show, if the author has said.
  var dependencies: (any Equatable & Sendable)?
  /// When it changes, the list's `window` handlers hear of the same rows again.
  var revision = 0

  func showTheSame(as other: Rows) -> Bool {
    guard count == other.count, let dependencies, let others = other.dependencies else { return false }
    return dependencies.isEqual(to: others)
  }
}

/// A component, with its type erased.
struct ComponentElement: Sendable {
  let type: Any.Type
  let props: any Sendable
  /// Whether other props are equal to these; absent if the component is not `Equatable`.
  let hasEqualProps: (@Sendable (any Sendable) -> Bool)?
  let render: @Sendable (Hooks) -> Element
}

extension AnyView {
  package init(
    _ kind: Node.Kind, _ props: Value.Object = [:], handlers: [EventHandler] = [], content: AnyView? = nil
  ) {
    let decoration = Decoration(props: props, handlers: handlers)
    self.init(element: .node(Primitive(kind: kind, decoration: decoration, content: content?.element)))
  }
}
