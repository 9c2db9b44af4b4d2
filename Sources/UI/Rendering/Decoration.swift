/// All that modifiers can give a node.
package struct Decoration: Sendable {
  package var props = Value.Object()
  var handlers: [EventHandler] = []
  var id: String?
  /// What is wrong with the view, to be reported when it is rendered.
  package var mistakes: [String] = []

  /// Adds a handler for an event that backends send only to nodes that ask for it.
  package mutating func listen(_ handler: EventHandler) {
    handlers.append(handler)
    want([.string(handler.kind.rawValue)])
  }

  /// Adds a decoration from further out. Of two values for one prop, the one nearer the node stays,
  /// but events, keys and padding add up.
  mutating func add(_ outer: Decoration) {
    for (name, value) in outer.props {
      if name == "events" {
        want(value.array ?? [])
      } else if let inner = props[name] {
        if name == "padding" { props[name] = inner.addingPadding(value) }
        if name == "keys", let keys = inner.array { props[name] = .array(keys + (value.array ?? [])) }
      } else {
        props[name] = value
      }
    }
    if !outer.handlers.isEmpty { handlers += outer.handlers }
    if !outer.mistakes.isEmpty { mistakes += outer.mistakes }
    id = outer.id ?? id
  }

  private mutating func want(_ names: [Value]) {
    let wanted = props["events"]?.array ?? []
    props["events"] = .array(wanted + names.filter { !wanted.contains($0) })
  }
}

extension View {
  /// Decorates the view's outermost nodes.
  package func decorated(_ change: (inout Decoration) -> Void) -> AnyView {
    var decoration = Decoration()
    change(&decoration)
    let element = AnyView(self).element
    guard case .node(var primitive) = element else {
      return AnyView(element: .decorated(decoration, element))
    }
    primitive.decoration.add(decoration)
    return AnyView(element: .node(primitive))
  }

  /// Changes what the view's node has already, if the view is one node.
  package func redecorated(_ change: (inout Decoration) -> Void) -> AnyView {
    let view = AnyView(self)
    guard case .node(var primitive) = view.element else { return view }
    change(&primitive.decoration)
    return AnyView(element: .node(primitive))
  }

  /// Sets a prop, unless the value is `nil`.
  package func prop(_ name: String, _ value: Value?) -> AnyView { decorated { $0.props[name] = value } }

  /// Listens for an optional event, unless the handler is `nil`.
  package func listening(_ handler: EventHandler?) -> AnyView {
    handler.map { handler in decorated { $0.listen(handler) } } ?? AnyView(self)
  }
}
