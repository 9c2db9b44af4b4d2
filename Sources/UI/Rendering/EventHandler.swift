/// What a node does with one kind of event. It throws if the event's value does not fit.
package struct EventHandler: Sendable {
  let kind: Node.Event.Kind
  let handle: @Sendable (Value) throws -> Void
  /// The one value that it takes, such as a key's name. Of several handlers for a value, the innermost runs.
  package var only: String?

  package init(_ kind: Node.Event.Kind, _ handle: @escaping @Sendable (Value) throws -> Void) {
    self.kind = kind
    self.handle = handle
  }

  /// Takes an index, and refuses one outside `0..<count`.
  package init(_ kind: Node.Event.Kind, count: Int, _ handle: @escaping @Sendable (Int) throws -> Void) {
    self.init(kind) { value in
      let index = if case .int(let index) = value { index } else { try value.decoded(as: Int.self) }
      guard index >= 0, index < count else {
        throw FacetError(.invalid, "there is no index \(index) among \(count)")
      }
      try handle(index)
    }
  }
}

extension [EventHandler] {
  /// Runs those that an event is for.
  func handle(_ event: Node.Event) throws {
    let handlers = filter { $0.kind == event.kind }
    let values = handlers.compactMap(\.only)
    if values.isEmpty {
      for handler in handlers { try handler.handle(event.value) }
      return
    }
    guard let handler = handlers.first(where: { $0.only.map(Value.string) == event.value }) else {
      let expected = values.map(\.quoted).joined(separator: ", ")
      throw FacetError(.invalid, "expected one of \(expected), found \(event.value.summary)")
    }
    try handler.handle(event.value)
  }
}
