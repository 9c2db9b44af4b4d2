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
      let index = if case .int(let index) = value { index } else { try value.decoded(as: Int.self) }
      guard index >= 0, index < count else {
        throw FacetError(.invalid, "there is no index \(index) among \(count)")
      }
      handle(index)
    }
  }
}
