/// What a view erases to: a description of nodes that still holds closures, and has no ids yet.
indirect enum Element: Sendable {
  case node(Primitive)
  /// Elements known by position.
  case group([Element])
  /// Elements known by key.
  case entries([(key: String, element: Element)])
  case keyed(String, Element)
  case component(ComponentElement)
  /// Something other than one node, whose outermost nodes are to be decorated once they are known.
  case decorated(Decoration, Element)

  /// Writes a key so that it cannot be taken for more than one step of a node's id.
  static func key(for value: some Hashable) -> String {
    let text = value as? String ?? (value as? Int).map(String.init) ?? String(describing: value)
    guard text.utf8.contains(where: { "/~#".utf8.contains($0) }) else { return text }
    return text.unicodeScalars.map { ["~": "~0", "/": "~1", "#": "~2"][$0] ?? String($0) }.joined()
  }
}

/// What a node does with one kind of event. It throws if the event's value does not fit.
struct EventHandler: Sendable {
  let kind: Node.Event.Kind
  let handle: @Sendable (Value) throws -> Void

  init(_ kind: Node.Event.Kind, _ handle: @escaping @Sendable (Value) throws -> Void) {
    self.kind = kind
    self.handle = handle
  }

  /// Takes an index, and refuses one outside `0..<count`.
  init(_ kind: Node.Event.Kind, count: Int, _ handle: @escaping @Sendable (Int) -> Void) {
    self.init(kind) { value in
      let index = try value.decoded(as: Int.self)
      guard index >= 0, index < count else {
        throw FacetError(.invalid, "there is no index \(index) among \(count)")
      }
      handle(index)
    }
  }
}

/// All that modifiers can give a node.
struct Decoration: Sendable {
  var props = Value.Object()
  var handlers: [EventHandler] = []
  var id: String?

  /// Adds a handler for an event that backends send only to nodes that ask for it.
  mutating func listen(_ handler: EventHandler) {
    handlers.append(handler)
    want([.string(handler.kind.rawValue)])
  }

  /// Adds a decoration from further out. Of two values for one prop, the one nearer the node stays,
  /// but events and padding add up.
  mutating func add(_ outer: Decoration) {
    for (name, value) in outer.props {
      if name == "events" {
        want(value.array ?? [])
      } else if let inner = props[name] {
        if name == "padding" { props[name] = inner.addingPadding(value) }
      } else {
        props[name] = value
      }
    }
    handlers += outer.handlers
    id = outer.id ?? id
  }

  private mutating func want(_ names: [Value]) {
    let wanted = props["events"]?.array ?? []
    props["events"] = .array(wanted + names.filter { !wanted.contains($0) })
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
  /// All that the rows show, if the author has said.
  var dependencies: (any Equatable & Sendable)?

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
  init(_ kind: Node.Kind, _ props: Value.Object = [:], handlers: [EventHandler] = [], content: AnyView? = nil)
  {
    let decoration = Decoration(props: props, handlers: handlers)
    self.init(element: .node(Primitive(kind: kind, decoration: decoration, content: content?.element)))
  }
}

extension View {
  /// Decorates the view's outermost nodes.
  func decorated(_ change: (inout Decoration) -> Void) -> AnyView {
    var decoration = Decoration()
    change(&decoration)
    let element = AnyView(self).element
    guard case .node(var primitive) = element else {
      return AnyView(element: .decorated(decoration, element))
    }
    primitive.decoration.add(decoration)
    return AnyView(element: .node(primitive))
  }

  /// Sets a prop, unless the value is `nil`.
  func prop(_ name: String, _ value: Value?) -> AnyView { decorated { $0.props[name] = value } }

  /// Listens for an optional event, unless the handler is `nil`.
  func listening(_ handler: EventHandler?) -> AnyView {
    handler.map { handler in decorated { $0.listen(handler) } } ?? AnyView(self)
  }
}

extension Value {
  /// `true`, or nothing: a prop at its default is left out.
  static func flag(_ isSet: Bool) -> Value? { isSet ? true : nil }

  /// The text, or nothing if it is empty.
  static func nonEmpty(_ text: String) -> Value? { text.isEmpty ? nil : .string(text) }

  /// The number, or nothing if it is absent or not finite.
  static func finite(_ number: Double?) -> Value? { number.flatMap { $0.isFinite ? .double($0) : nil } }
}

extension Value.Object {
  /// Creates props from those of the given values that are present.
  init(present members: KeyValuePairs<String, Value?>) {
    self.init()
    reserveCapacity(members.count)
    for case (let name, let value?) in members { self[name] = value }
  }
}
