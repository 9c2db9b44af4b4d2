/// A store's listeners, in the order in which they came.
struct Listeners<State> {
  typealias Listener = @Sendable (State) -> Void

  private var listeners: [(id: Int, hear: Listener)] = []
  private var lastID = 0

  /// All of them as one closure, so that telling them costs no walk of a generic array when there is only one.
  var combined: Listener? {
    guard listeners.count > 1 else { return listeners.first?.hear }
    return { [listeners] state in for listener in listeners { listener.hear(state) } }
  }

  mutating func add(_ listener: @escaping Listener) -> Int {
    lastID += 1
    listeners.append((lastID, listener))
    return lastID
  }

  mutating func remove(_ id: Int) { listeners.removeAll { $0.id == id } }
}
