/// The running features of one configuration, as one viewer sees them. Only the thread that made it may use it.
///
/// State, effects and saved state are shared with any other viewers. Each has its own record of what has
/// changed, and its own views, with their list windows and hook state.
public final class Viewer {
  /// Answers a host request on the workspace's thread, now or later.
  package typealias HostResponder = (Call, _ answer: @escaping (Result<Answer, any Error>) -> Void) -> Void

  /// The features, in the order of the config.
  public private(set) var features: [Pane] = []
  /// The pages of the config, or else one for each feature.
  public private(set) var pages: [WorkspacePage] = []
  /// Goes up when `features` and `pages` may have changed, as on a reload, and should be read again.
  public private(set) var revision = 0

  package let shared: Workspace
  /// Hears how a reload went. By default, a failure is a warning.
  package var onReload: (Viewer, Reload) -> Void = { workspace, reload in
    workspace.add(warnings: reload.problem(tool: workspace.factory.name).map { [$0] } ?? [])
  }

  /// Whether it gets only the features that are on a page, with credentials masked.
  package let onlyLooks: Bool
  let id: ViewerID
  /// Also the instances that other viewers have opened, which can be named but are not listed.
  private var featuresByID: [String: Pane] = [:]
  private var followed: Configuration?
  private var changed: [Pane] = []
  private var warnings: [String] = []
  private var responders: [ObjectIdentifier: HostResponder] = [:]

  init(_ shared: Workspace, id: ViewerID, onlyLooks: Bool) {
    self.onlyLooks = onlyLooks
    self.shared = shared
    self.id = id
    followInstances()
  }

  deinit { shared.viewers.removeAll { $0.refers(to: self) } }

  package var factory: WorkspaceFactory { shared.factory }
  package var configuration: Configuration { shared.factory.configuration }

  /// The feature with an id.
  public func feature(_ id: String) throws(FacetError) -> Pane {
    guard let feature = featuresByID[id] else {
      throw FacetError(.notFound, "unknown feature \(id.quoted)\(id.suggestion(from: features.map(\.id)))")
    }
    return feature
  }

  /// Whether ``takeChanged()`` or ``takeWarnings()`` may have something to give.
  ///
  /// Until they are called, further changes merge and wake nobody. So a backend can put off its next frame.
  public var hasChanges: Bool {
    !changed.isEmpty || !warnings.isEmpty || !shared.notices.isEmpty
      || shared.hasOwnLoop && !shared.queue.isEmpty
  }

  /// The features whose state or view has changed since the last call.
  public func takeChanged() -> [Pane] {
    if shared.hasOwnLoop { shared.runQueuedWork() }
    shared.distributeChanges()
    for feature in changed { feature.hasChanged = false }
    return exchange(&changed, with: [])
  }

  /// What the user should be told since the last call, such as that state could not be saved.
  public func takeWarnings() -> [String] {
    shared.distributeWarnings()
    return exchange(&warnings, with: [])
  }

  /// Stops every feature and saves its state. Throws if that last save fails. A host does this by itself.
  public func shutDown() throws(FacetError) { try shared.shutDown() }

  package func log(_ message: @autoclosure () -> String) { shared.trace.log(message()) }

  // MARK: Host requests

  /// Has this viewer answer a ``HostApp`` request, on the workspace's thread. It needs a `WorkspaceHost`.
  ///
  /// A request goes to the viewer whose input led to it, or else to the first that answers its kind. The host
  /// itself answers ``HostApp/Exit``. Every viewer gets a ``HostApp/Notify``: as a warning, unless it answers those.
  ///
  ///     workspace.answer(HostApp.Copy.self) { request, _ in
  ///       print(request.text)
  ///       return Done()
  ///     }
  public func answer<Asked: Request>(
    _ type: Asked.Type, with handler: @escaping (Asked, _ feature: String) throws -> Asked.Response
  ) {
    answerLater(type) { request, feature, reply in reply(Result { try handler(request, feature) }) }
  }

  /// Like ``answer(_:with:)``, for an answer that takes time. The handler calls `reply` once.
  public func answerLater<Asked: Request>(
    _ type: Asked.Type,
    with handler:
      @escaping (Asked, _ feature: String, _ reply: @escaping (Result<Asked.Response, any Error>) -> Void) ->
      Void
  ) {
    responders[ObjectIdentifier(type)] = { call, answer in
      guard let request = call.request as? Asked else { return }
      handler(request, call.feature) { answer($0.map { Answer($0) }) }
    }
  }

  func responder(to call: Call) -> HostResponder? { responders[ObjectIdentifier(type(of: call.request))] }

  // MARK: Instances of its own

  /// Starts another instance of a plugin. It is never saved: whoever opens it keeps its snapshots.
  package func open(
    plugin: String, settings: Value.Object, snapshot: Snapshot?, as name: String? = nil,
    willStart: (_ id: String) -> Void = { _ in }
  ) throws(FacetError) -> Pane {
    let instance = try shared.open(
      plugin: plugin, settings: settings, snapshot: snapshot, as: name, for: self, willStart: willStart)
    return try feature(instance.id)
  }

  /// Stops a feature, and saves it if it persists.
  package func close(_ id: String) throws(FacetError) {
    try recording(.close(feature: id)) { () throws(FacetError) in try shared.close(feature(id).shared) }
  }

  /// The instances that this viewer has opened.
  package var openedFeatures: [Pane] { features.filter { $0.shared.owner == id } }

  // MARK: What the shared workspace calls

  /// Catches up with instances that have started or stopped. The views of the others stay.
  func followInstances() {
    let shown = configuration.shownPages { shared.instance($0.id)?.title ?? $0.title }
    let placed = onlyLooks ? Set(shown.flatMap(\.layout.features)) : nil
    let mounted = shared.instances.filter { placed?.contains($0.id) ?? true }.map { instance in
      featuresByID[instance.id].flatMap { $0.shared === instance ? $0 : nil }
        ?? Pane(instance, viewer: id, in: shared, isMasked: onlyLooks) { [weak self] in
          self?.changed.append($0)
        }
    }
    let isSame =
      mounted.count == featuresByID.count && mounted.allSatisfy { featuresByID[$0.id] === $0 }
      && followed == configuration && pages == shown
    featuresByID = Dictionary(mounted.map { ($0.id, $0) }) { first, _ in first }
    changed.removeAll { featuresByID[$0.id] !== $0 }
    features = mounted.filter { $0.shared.owner == nil || $0.shared.owner == id }
    (pages, followed) = (shown, configuration)
    if !isSame { revision += 1 }
  }

  func maySee(_ feature: String) -> Bool { !onlyLooks || featuresByID[feature] != nil }

  func add(warnings new: [String]) { warnings = (warnings + new).suffix(Notices.warningLimit) }
}
