/// One viewer's tree for a Swift feature, with that viewer's list windows and hook state.
package final class StoreView<Running: Feature>: FeatureView {
  private struct Sending {
    var isMuted = false
    /// The last action that the view sent. If the store was busy, it may not have been applied yet.
    var last: EventTask?
    /// Whether it has tried to send what its viewer may not.
    var wasRefused = false
  }

  private let store: Store<Running>
  private let watcher: FeatureWatcher?
  private let tree: ViewTree
  private let send: Send<Running.Action>
  private let sending = Locked(Sending())
  private var shown: Running.ViewState?
  private var shownChangeCount: Int?

  /// `onChange` is called, on any thread, when a hook's state has changed.
  package init(
    _ store: Store<Running>, world: World, viewer: ViewerID? = nil,
    onChange: @escaping @Sendable () -> Void = {}
  ) {
    self.store = store
    watcher = world.featureMonitor
    tree = ViewTree(Group {}, onChange: onChange, report: world.report)
    send = Send { [weak store, sending] action in
      guard !sending.withLock({ $0.isMuted }) else { return }
      if viewer?.onlyBrowses == true, let store, !store.model.isBrowsing(action, in: store.state) {
        return sending.withLock { $0.wasRefused = true }
      }
      let task = store?.send(action, from: viewer)
      sending.withLock { $0.last = task }
    }
  }

  package var root: Node {
    // A screen asks many times for each key.
    if store.changeCount == shownChangeCount, let root = tree.rootIfCurrent { return root }
    watcher?.enter()
    defer { watcher?.leave() }
    update()
    return tree.root
  }

  package func deliver(_ event: Node.Event, reachingFeature: Bool) throws(FacetError) -> EventTask {
    watcher?.enter()
    defer { watcher?.leave() }
    update()
    // What a rendering sends, such as a request for rows, is no part of this event.
    if event.kind != .window { _ = tree.root }
    sending.withLock { $0 = Sending(isMuted: $0.isMuted || !reachingFeature) }
    defer { if !reachingFeature { sending.withLock { $0.isMuted = false } } }
    try tree.dispatch(event)
    let (last, wasRefused) = sending.withLock { ($0.last.take(), exchange(&$0.wasRefused, with: false)) }
    if wasRefused, !event.kind.isPassive { throw .onlyBrowsing }
    let task = last ?? .done
    try task.checkOnceApplied()
    return task
  }

  package func close() {
    sending.withLock { $0.isMuted = true }
    tree.update(Group {})
    _ = tree.root
    (shown, shownChangeCount) = (nil, nil)
  }

  private func update() {
    let changeCount = store.changeCount
    if exchange(&shownChangeCount, with: changeCount) != changeCount {
      show(store.model.present(store.state))
    }
  }

  @inline(never)
  private func show(_ state: Running.ViewState) {
    guard shown != .some(state) else { return }
    shown = .some(state)
    tree.update(store.model.view(state, send: send))
  }
}
