/// A Swift feature at work: its store, and the tree of its view.
package final class StoreFeature<Running: Feature>: RunningFeature, @unchecked Sendable {
  package let store: Store<Running>

  private let plugin: String
  private let watch: Watch?
  private let tree: ViewTree
  private var shownChangeCount: Int?
  private let sendFromView: Send<Running.Action>
  /// The last action that the view sent. If the store was busy, it may not have been applied yet.
  private let lastFromView = Locked<EventTask?>(nil)
  private var shown: Running.ViewState?
  /// The last action sent by name, as keys and clients tend to repeat themselves and decoding is slow.
  /// A closure holds it, since each use of a tuple with a generic member would look up its type at run time.
  private var lastSent: (name: String, arguments: Value.Object, send: () -> EventTask)?

  convenience init(_ feature: Running, context: FeatureContext) throws(UnusableSnapshot) {
    let state: Running.State?
    do {
      state = try context.snapshot.map(feature.restore)
    } catch {
      throw UnusableSnapshot(error.message)
    }
    let world = context.makeWorld(feature.handlers)
    self.init(
      Store(feature, state: state, world: world), plugin: context.plugin, world: world, context.viewChanged)
    store.listen { [changed = context.stateChanged] _ in changed() }
    // The start-up effect may have changed the state before there was a listener.
    if store.state != state ?? feature.initialState { context.stateChanged() }
  }

  package init(
    _ store: Store<Running>, plugin: String, world: World, _ viewChanged: @escaping @Sendable () -> Void
  ) {
    self.store = store
    self.plugin = plugin
    watch = world.watch
    tree = ViewTree(Group {}, onChange: viewChanged, report: world.report)
    sendFromView = Send { [weak store, lastFromView] action in
      let task = store?.send(action)
      lastFromView.withLock { $0 = task }
    }
  }

  package var state: Value {
    get throws(FacetError) { try Value(encoding: store.model.present(store.state)) }
  }

  package var root: Node {
    watch?.enter()
    defer { watch?.leave() }
    updateView()
    return tree.root
  }

  package func dispatch(_ event: Node.Event) throws(FacetError) -> EventTask {
    watch?.enter()
    defer { watch?.leave() }
    updateView()
    try tree.dispatch(event)
    let task = lastFromView.withLock { $0.take() } ?? .done
    task.waitUntilApplied()
    return task
  }

  package func send(_ name: String, arguments: Value.Object) throws(FacetError) -> EventTask {
    let task = try sender(of: name, arguments: arguments)()
    task.waitUntilApplied()
    return task
  }

  package func snapshot() throws(FacetError) -> Snapshot? {
    try store.model.snapshot(of: store.state, plugin: plugin)
  }

  package func stop() {
    store.stop()
    tree.update(Group {})
    _ = tree.root
    (shown, shownChangeCount) = (nil, nil)
  }

  private func updateView() {
    let changeCount = store.changeCount
    if exchange(&shownChangeCount, with: changeCount) != changeCount {
      show(store.model.present(store.state))
    }
  }

  @inline(never)
  private func show(_ state: Running.ViewState) {
    guard shown != .some(state) else { return }
    shown = .some(state)
    tree.update(store.model.view(state, send: sendFromView))
  }

  private func sender(of name: String, arguments: Value.Object) throws(FacetError) -> () -> EventTask {
    if let last = lastSent, last.name == name, last.arguments == arguments { return last.send }
    let action = try action(named: name, arguments: arguments)
    let send = { [store] in store.send(action) }
    lastSent = (name, arguments, send)
    return send
  }

  @inline(never)
  private func action(named name: String, arguments: Value.Object) throws(FacetError) -> Running.Action {
    do { return try arguments.decoded(asCase: name) } catch { return try bareAction(named: name, or: error) }
  }

  /// An enum with raw values is written as a bare name.
  @inline(never)
  private func bareAction(named name: String, or error: FacetError) throws(FacetError) -> Running.Action {
    if let action: Running.Action = try? Value.string(name).decoded() { return action }
    throw FacetError(
      .invalid, "bad arguments for \(name.quoted): \(error.message.replacing("'\(name).", with: "'"))")
  }
}
