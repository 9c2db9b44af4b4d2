/// What all viewers of one configuration share: its shared features, jobs and saved state. Only the thread that made
/// it may use it.
package final class Workspace {
  /// How a new viewer stands to the first, which always exists.
  package enum Seat {
    /// It is the first viewer if no other has taken that seat, and otherwise has features of its own.
    case firstFree
    /// It has features of its own.
    case own
    /// It uses the first viewer's features, as a script does, or one who only watches.
    case besideFirst
  }

  package private(set) var factory: WorkspaceFactory
  /// Oldest first. A viewer that is released takes itself out.
  var viewers: [Unowned<Viewer>] = []
  /// Set once a feature has asked to end the run.
  package internal(set) var exitRequest: HostApp.Exit?
  package private(set) var hasProcessPlugins = false
  package private(set) lazy var jobs = Jobs(self)
  let actionLog: ActionLog
  var leftStates = LeftStates()

  // Any thread may use these, as when the workspace's own has hung.
  package let saver: Saver
  package let trace: Trace
  package let secrets: SecretMask
  package let queue: WorkQueue
  let notices: Notices
  let router: RequestRouter

  let background: BackgroundWork
  private(set) var isShutDown = false

  /// The first viewer's, and then those of the others that have their own.
  private var scopes: [Scope] = []
  /// Each poll is news to every scope, so searching for them would take time by the square of the viewers.
  private var scopesByID: [ScopeID: Scope] = [:]
  private let topics = TopicBus()
  private var isFirstSeatTaken = false
  private var openedCount = 0
  private var viewerCount = 0

  init(_ factory: WorkspaceFactory, options: Options) throws(FacetError) {
    self.factory = factory
    secrets = options.secrets ?? SecretMask(factory.configuration, environment: factory.environment)
    trace = Trace(of: factory, secrets: secrets)
    notices = Notices(trace: trace, onChange: options.onChange)
    queue = WorkQueue(onArrival: options.onChange)
    background = BackgroundWork(options: options, queue: queue)
    var options = options
    options.interceptors.append(Self.askViewers(through: queue))
    router = RequestRouter(handlers: factory.handlers, options: options, notices: notices, topics: topics)
    // With no store, state is still handed from a feature to the one that replaces it on a reload.
    saver = Saver(
      store: factory.stateStore ?? MemoryStateStore(), notices: notices,
      savesInBackground: options.savesInBackground && factory.stateStore != nil)
    actionLog = ActionLog(notices: notices)
    add(Scope(ScopeID(0), of: .owner, in: self, isFirst: true))
    if let handover = factory.handover {
      firstScope.carriedStates = handover.first.carried
      for (key, states) in handover.others { leftStates.keep(states.carried, for: key) }
    }
    try mountConfigured()
  }

  deinit { try? stopAndSave() }

  var firstScope: Scope { scopes[0] }

  /// Does what other threads have left for this one, and returns whether there was anything.
  @discardableResult
  package func runQueuedWork() -> Bool { queue.run(with: self) }

  /// Tells every viewer's user. Any thread may call it.
  package var warn: @Sendable (_ message: String) -> Void { { [notices] in notices.warn($0) } }

  /// Whether a feature is about to be restarted, as a value that its settings refer to has changed.
  package var isRestartPending: Bool { scopes.contains(where: \.links.isRestartPending) }

  /// With `nil`, those of every scope.
  func updateLinks(of id: ScopeID?) {
    if let id { scopesByID[id]?.links.update() } else { for scope in scopes { scope.links.update() } }
  }

  private func add(_ scope: Scope) {
    scopes.append(scope)
    scopesByID[scope.id] = scope
  }

  // MARK: Viewers

  /// Adds a viewer, which stays for as long as it is kept.
  package func makeViewer(_ seat: Seat = .besideFirst, for person: Person = .owner) -> Viewer {
    viewerCount += 1
    var scope = firstScope
    // A recording does not tell the owner's viewers apart, so they share one cursor.
    let isApart =
      person.isOwner
      ? (seat == .own || seat == .firstFree && exchange(&isFirstSeatTaken, with: true))
        && factory.journal == nil
        && !isShutDown
      : person.access != .watch
    if isApart {
      scope = Scope(ScopeID(viewerCount), of: person, in: self, isFirst: false)
      add(scope)
      do { try scope.mountConfigured() } catch { warn(error.message) }
    }
    var id = ViewerID(viewerCount)
    id.onlyBrowses = person.access != .control
    let viewer = Viewer(self, id: id, scope: scope, person: person)
    viewers.append(Unowned(viewer))
    scope.viewers.append(Unowned(viewer))
    return viewer
  }

  /// Stops the features that a viewer had for itself, and saves them.
  func release(_ scope: Scope) {
    guard scope !== firstScope, !isShutDown else { return }
    scope.close()
    if let key = scope.resumeKey { leftStates.keep(scope.statesAfterRestart, for: key) }
    scopes.removeAll { $0 === scope }
    scopesByID[scope.id] = nil
    do {
      if scope.instances.contains(where: { $0.entry.persists && $0.isNeeded }) { try saver.flush() }
      for instance in scope.instances { instance.forget() }
    } catch {
      warn("\(error); trying again")
    }
  }

  /// Hands the changes and warnings that have gathered to each viewer. The next change of each feature is reported again.
  package func distributeNews() {
    let (changed, warnings) = notices.take()
    for key in changed { scopesByID[key.scope]?.instance(key.feature)?.markViewsChanged() }
    for warning in warnings {
      for viewer in viewers.map(\.object)
      where viewer.permissions.hearsAll && warning.scope ?? viewer.scope.id == viewer.scope.id {
        viewer.warn(warning.text)
      }
    }
  }

  /// Tells everyone who may run an action how it went for one of them.
  func announce(
    _ kind: Notice.Kind, _ text: String, about action: ConfigAction, of feature: String, by person: Person,
    job: Job? = nil
  ) {
    let text = secrets.masking(text)
    if kind == .warning { trace.log("warning: \(text)") }
    for viewer in viewers.map(\.object)
    where viewer.permissions.mayHear(of: action, of: feature, by: person) {
      viewer.post(kind, text + viewer.byline(of: person), of: job)
    }
  }

  func tellViewers() { for viewer in viewers { viewer.object.followInstances() } }

  // MARK: Instances that viewers open

  func open(
    plugin id: String, settings: Value.Object, snapshot: Snapshot?, as name: String?, key: LastingKey?,
    for viewer: Viewer,
    willStart: (_ id: String) -> Void
  ) throws(FacetError) -> FeatureInstance {
    let manifest = try factory.plugin(id).manifest
    if let snapshot, snapshot.plugin != id {
      throw FacetError(.invalid, "the snapshot is of the plugin \(snapshot.plugin.quoted), not \(id.quoted)")
    }
    if let name, firstScope.instance(name) != nil {
      throw FacetError(.invalid, "\(name.quoted) is already open")
    }
    if let name = key?.storageName(plugin: id), firstScope.instance(name).map({ $0.owner == nil }) == true {
      throw FacetError(.invalid, "the key \(name.quoted) names the storage of a feature of the config")
    }
    repeat { openedCount += 1 } while firstScope.instance("\(id)-\(openedCount)") != nil
    defer { noteInstancesChanged() }
    do {
      let settings = try factory.resolveSettings(manifest, settings)
      secrets.add(SettingType.object(manifest.settings).credentials(in: .object(settings), isWritten: true))
      var entry = Configuration.Instance(
        id: name ?? "\(id)-\(openedCount)", manifest: manifest, settings: settings)
      (entry.persists, entry.scope) = (false, .shared)
      willStart(entry.id)
      return try viewer.recording(.open(entry, snapshot)) {
        try firstScope.mount(entry, snapshot: snapshot, owner: viewer.id, key: key)
      }
    } catch let error as UnusableSnapshot {
      throw FacetError(.invalid, "the snapshot cannot be used: \(error)")
    } catch {
      throw FacetError(.invalid, FacetError(error).message)
    }
  }

  func close(_ instance: FeatureInstance) throws(FacetError) {
    defer { noteInstancesChanged() }
    try instance.scope.unmount([instance])
    updateLinks(of: nil)
  }

  // MARK: Reloading

  /// Changes to another configuration. Features whose plugin and settings are the same keep running,
  /// or are restarted if they had failed for good.
  /// If one cannot be started, the configuration stays as it was.
  package func apply(_ next: WorkspaceFactory) throws(FacetError) {
    let last = factory
    defer { noteInstancesChanged() }
    do {
      try reconfigure(as: next)
    } catch {
      try? reconfigure(as: last)
      throw error
    }
    for instance in scopes.flatMap(\.instances) { instance.running.restart() }
  }

  private func reconfigure(as next: WorkspaceFactory) throws(FacetError) {
    for scope in scopes.reversed() { try scope.unmountOutdated(by: next) }
    secrets.hold(secretsOf: next.configuration)
    factory.configuration = next.configuration
    factory.plugins = next.plugins
    factory.handlers = next.handlers
    factory.checkTrust = next.checkTrust
    factory.reloader = next.reloader ?? factory.reloader
    router.replaceHandlers(next.handlers)
    try mountConfigured()
  }

  // MARK: Starting and stopping

  /// Applies what is queued, stops every feature and saves its state. Throws if that last save fails.
  package func shutDown() throws(FacetError) {
    if !isShutDown { factory.journal?.conclude(viewers.first?.object ?? makeViewer()) }
    try stopAndSave()
  }

  private func mountConfigured() throws(FacetError) {
    try topics.holding { () throws(FacetError) in for scope in scopes { try scope.mountConfigured() } }
    noteInstancesChanged()
  }

  private func noteInstancesChanged() {
    hasProcessPlugins = firstScope.instances.contains { $0.plugin.reflection == nil }
    tellViewers()
  }

  private func stopAndSave() throws(FacetError) {
    guard !exchange(&isShutDown, with: true) else { return }
    background.cancelAll()
    for job in jobs.stopAll() { warn("\(job): it was ended with the run") }
    for scope in scopes.reversed() { scope.close() }
    router.lastingWork.cancelAll()
    saver.close()
    if factory.stateStore != nil { try saver.flush() }
  }
}
