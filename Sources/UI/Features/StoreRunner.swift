/// A Swift feature at work.
final class StoreRunner<Running: Feature>: TypedRunner, @unchecked Sendable {
  let store: Store<Running>
  let repairs: String?
  private let plugin: String
  private let world: World
  private let viewChanged: @Sendable () -> Void
  /// The last action sent by name, as keys and clients tend to repeat themselves and decoding is slow.
  /// A closure holds it, since each use of a tuple with a generic member would look up its type at run time.
  private var lastSent: (name: String, arguments: Value.Object, send: (ViewerID) -> EventTask)?
  private var viewStateEncoder = RepeatedEncoder<Running.ViewState>(omitsUnsaved: false)
  private let savedStateEncoder = Locked(RepeatedEncoder<Running.State>(omitsUnsaved: true))

  init(_ feature: Running, context: FeatureContext) throws(UnusableSnapshot) {
    let state: Running.State?
    do {
      let carried = context.carriedState.flatMap { $0 as? Running.State }
      let restored = carried == nil ? try context.snapshot.map(feature.restore) : nil
      (state, repairs) = (restored?.state ?? carried, restored?.repairs)
    } catch {
      throw UnusableSnapshot(error.message)
    }
    world = context.makeWorld(feature.handlers)
    store = Store(feature, state: state, world: world)
    plugin = context.plugin
    viewChanged = context.viewChanged
    store.listen { [changed = context.stateChanged] _ in changed() }
    // The start-up effect may have changed the state before there was a listener.
    if store.state != state ?? feature.initialState { context.stateChanged() }
  }

  var state: Value {
    get throws(FacetError) { try viewStateEncoder.encode(store.model.present(store.state)) }
  }

  func state(members: Set<String>) throws(FacetError) -> Value {
    try Value(encoding: store.model.present(store.state), omittingUnsaved: false, members: members)
  }

  func state(selecting key: String) throws(FacetError) -> Value {
    guard let rows = store.model as? any RowFeature else { throw .noRows }
    return try rows.viewState(of: store.state, selecting: key)
  }

  var cursorStatus: CursorStatus {
    (store.model as? any RowFeature)?.cursorStatus(ofErased: store.state) ?? .settled
  }

  var isStale: Bool { store.model.isStale(store.state) }
  var isAlerting: Bool? { store.model.isAlerting(store.state) }

  var typedFields: [String] { store.model.typedFields }
  var selection: String? { store.model.selection(in: store.state) }
  var options: [String] { store.model.options(in: store.state) }
  var hasRows: Bool { store.model is any RowFeature }

  func select(_ selection: String, from viewer: ViewerID) throws(FacetError) {
    let action = try store.model.action(selecting: selection, in: store.state)
    guard store.model.isBrowsing(action, in: store.state) else { throw .nothingToSelect }
    try store.send(action, from: viewer).checkOnceApplied()
  }

  var stateAfterRestart: (any Sendable)? { store.model.stateAfterRestart(from: store.state).map { $0 } }

  func makeView(for viewer: ViewerID) -> any FeatureView {
    StoreView(store, world: world, viewer: viewer, onChange: viewChanged)
  }

  func send(_ name: String, arguments: Value.Object, from viewer: ViewerID) throws(FacetError) -> EventTask {
    if viewer.onlyBrowses, !isBrowsing(name, arguments: arguments) { throw .onlyBrowsing }
    let task = try sender(of: name, arguments: arguments)(viewer)
    try task.checkOnceApplied()
    return task
  }

  func sendAgain(_ name: String, atMost times: Int, from viewer: ViewerID) -> Int {
    // Whether an action is only browsing may depend on the state that each one leaves.
    guard !viewer.onlyBrowses, let action = try? action(named: name, arguments: [:]) else { return 0 }
    return store.send(action, atMost: times, from: viewer)
  }

  func snapshot() throws(FacetError) -> Snapshot? {
    // A copy, so that no lock is held while the author's code runs.
    var encoder = savedStateEncoder.current
    defer { savedStateEncoder.withLock { $0 = encoder } }
    return store.model.snapshot(holding: try encoder.encode(store.state), plugin: plugin)
  }

  func waitForQueue(timeout: Duration) -> Bool { store.waitForQueue(timeout: timeout) }

  func stop() { store.stop() }

  private func sender(of name: String, arguments: Value.Object) throws(FacetError) -> (ViewerID) -> EventTask
  {
    if let last = lastSent, last.name == name, last.arguments == arguments { return last.send }
    let action = try action(named: name, arguments: arguments)
    let send = { [store] (viewer: ViewerID) in store.send(action, from: viewer) }
    lastSent = (name, arguments, send)
    return send
  }

  @inline(never)
  func isBrowsing(_ name: String, arguments: Value.Object) -> Bool {
    (try? action(named: name, arguments: arguments)).map { store.model.isBrowsing($0, in: store.state) }
      ?? false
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

extension EventTask {
  /// Waits until its action has been applied, and throws if that failed.
  func checkOnceApplied() throws(FacetError) {
    waitUntilApplied()
    if let failure { throw failure }
  }
}
