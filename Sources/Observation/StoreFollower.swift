/// Shows a store's states on the main actor, for as long as any of its view models is kept.
@MainActor
final class StoreFollower<Root: Model> {
  private let store: Store<Root>
  private var listener: ListenerToken?

  private(set) lazy var root = makeRoot()

  init(_ store: Store<Root>) {
    self.store = store
    let isDue = Locked(false)
    // A burst of changes makes one trip to the main actor, which then reads the latest state.
    listener = store.follow { [weak self] _ in
      guard !isDue.withLock({ exchange(&$0, with: true) }) else { return }
      Task { @MainActor in
        isDue.withLock { $0 = false }
        self?.catchUp()
      }
    }
  }

  deinit { listener?.cancel() }

  private func makeRoot() -> ObservedModel<Root> {
    ObservedModel(store.model, state: store.state) { [weak self, store] action in
      defer { self?.catchUp() }
      return store.send(action)
    }
  }

  private func catchUp() { root.show(store.state) }
}
