/// The running features of one configuration, which all of its viewers share. Only the thread that made it
/// may use it.
package final class Workspace {
  /// How long a feature that is in the middle of an update on another thread may hold up its own end.
  private static let queueTimeout = Duration.seconds(2)

  package private(set) var factory: WorkspaceFactory
  /// Those of the config in its order, and then those that viewers have opened.
  private(set) var instances: [FeatureInstance] = [] {
    didSet { hasProcessPlugins = instances.contains { $0.plugin.reflection == nil } }
  }
  package private(set) var hasProcessPlugins = false
  /// Oldest first. A viewer that is released takes itself out.
  var viewers: [Unowned<Viewer>] = []
  /// Set once a feature has asked to end the run.
  package internal(set) var exitRequest: HostApp.Exit?

  // Any thread may use these, as when the workspace's own has hung.
  package let saver: Saver
  package let trace: Trace
  package let secrets: SecretMask
  package let queue: WorkQueue
  let notices: Notices

  let background: BackgroundWork
  private(set) lazy var links = Links(self)
  private(set) lazy var actions = ActionRunner(self)
  /// Whether its backend has a loop of its own, which knows nothing of queued work.
  let hasOwnLoop: Bool
  private(set) var isShutDown = false

  private let router: RequestRouter
  private let topics = TopicBus()
  private var openedCount = 0
  private var viewerCount = 0

  init(_ factory: WorkspaceFactory, options: Workspace.Options) throws(FacetError) {
    self.factory = factory
    secrets = options.secrets ?? SecretMask(factory.configuration, environment: factory.environment)
    trace = Trace(of: factory, secrets: secrets)
    notices = Notices(trace: trace, onChange: options.onChange)
    queue = WorkQueue(onArrival: options.onChange)
    background = BackgroundWork(options: options, queue: queue)
    hasOwnLoop = !options.asksViewers
    var options = options
    if options.asksViewers { options.interceptors.append(Self.askViewers(through: queue)) }
    options.handlers = Self.notifying(through: notices).merging(options.handlers)
    router = RequestRouter(handlers: factory.handlers, options: options, notices: notices, topics: topics)
    // With no store, state is still handed from a feature to the one that replaces it on a reload.
    saver = Saver(
      store: factory.stateStore ?? MemoryStateStore(), notices: notices,
      savesInBackground: options.savesInBackground && factory.stateStore != nil)
    links.onUpdate = { [unowned self] in actions.releaseWaiters() }
    try mountConfigured()
  }

  deinit { try? stopAndSave() }

  /// Adds a viewer, which stays for as long as it is kept.
  package func makeViewer(onlyLooks: Bool = false) -> Viewer {
    viewerCount += 1
    let viewer = Viewer(self, id: ViewerID(viewerCount), onlyLooks: onlyLooks)
    viewers.append(Unowned(viewer))
    return viewer
  }

  /// Does what other threads have left for this one, and returns whether there was anything.
  @discardableResult
  package func runQueuedWork() -> Bool { queue.run(with: self) }

  /// Tells every viewer's user. Any thread may call it.
  package var warn: @Sendable (_ message: String) -> Void { { [notices] in notices.warn($0) } }

  /// Whether a feature is about to be restarted, as a value that its settings refer to has changed.
  package var isRestartPending: Bool { links.isRestartPending }

  /// Hands the changes that have gathered to each viewer. The next change of each feature is reported again.
  func distributeChanges() { for id in notices.takeChanged() { instance(id)?.markViewsChanged() } }

  func distributeWarnings() {
    let warnings = notices.takeWarnings()
    if !warnings.isEmpty { for viewer in viewers { viewer.object.add(warnings: warnings) } }
  }

  func instance(_ id: String) -> FeatureInstance? { instances.first { $0.id == id } }

  /// Sends one of a feature's public actions, be it the manifest's or the config's.
  func send(_ name: String, to instance: FeatureInstance, arguments: Value.Object, from viewer: ViewerID)
    throws(FacetError) -> EventTask
  {
    noteSecrets(in: arguments, of: name, sentTo: instance.id)
    if let action = instance.entry.action(named: name) {
      return try actions.send(action, of: instance.id, arguments: arguments, from: viewer)
    }
    guard instance.manifest.actions.contains(where: { $0.name == name }) else {
      let hint = name.suggestion(from: instance.publicActions.map(\.name))
      throw FacetError(.notFound, "unknown action \(name.quoted) for \(instance.id)\(hint)")
    }
    instance.editing.noteAction(by: viewer)
    return try instance.running.send(name, arguments: arguments, from: viewer)
  }

  /// Learns an action's secret arguments, before anything writes them down.
  func noteSecrets(in arguments: Value.Object, of action: String, sentTo id: String) {
    guard !arguments.isEmpty else { return }
    guard let inputs = instance(id)?.entry.action(named: action)?.inputs else {
      return secrets.add(Credentials.inFields(of: .object(arguments)))
    }
    secrets.add(SettingType.object(inputs).secrets(in: .object(arguments)))
  }

  /// The config's author wrote its actions, so they need no grant from the plugin's manifest.
  func makeWorld(forActionsOf feature: String) -> World {
    router.makeWorld(feature: feature, manifest: nil, own: Handlers())
  }

  // MARK: Instances that viewers open

  func open(
    plugin id: String, settings: Value.Object, snapshot: Snapshot?, as name: String?, for viewer: Viewer,
    willStart: (_ id: String) -> Void
  ) throws(FacetError) -> FeatureInstance {
    let manifest = try factory.plugin(id).manifest
    if let snapshot, snapshot.plugin != id {
      throw FacetError(.invalid, "the snapshot is of the plugin \(snapshot.plugin.quoted), not \(id.quoted)")
    }
    if let name, instance(name) != nil { throw FacetError(.invalid, "\(name.quoted) is already open") }
    repeat { openedCount += 1 } while instance("\(id)-\(openedCount)") != nil
    defer { tellViewers() }
    do {
      let settings = try factory.resolveSettings(manifest, settings)
      secrets.add(SettingType.object(manifest.settings).credentials(in: .object(settings), isWritten: true))
      var entry = Configuration.Instance(
        id: name ?? "\(id)-\(openedCount)", manifest: manifest, settings: settings)
      entry.persists = false
      willStart(entry.id)
      return try viewer.recording(.open(entry, snapshot)) {
        try mount(entry, snapshot: snapshot, owner: viewer.id)
      }
    } catch let error as UnusableSnapshot {
      throw FacetError(.invalid, "the snapshot cannot be used: \(error)")
    } catch {
      throw FacetError(.invalid, FacetError(error).message)
    }
  }

  func close(_ instance: FeatureInstance) throws(FacetError) {
    defer { tellViewers() }
    try unmount([instance])
    links.update()
  }

  // MARK: Reloading

  /// Changes to another configuration. Features whose plugin and settings are the same keep running,
  /// or are restarted if they had failed for good.
  /// If one cannot be started, the configuration stays as it was.
  package func apply(_ next: WorkspaceFactory) throws(FacetError) {
    let last = factory

    defer { tellViewers() }
    do {
      try reconfigure(as: next)
    } catch {
      try? reconfigure(as: last)
      throw error
    }
    for instance in instances { instance.running.restart() }
  }

  private func reconfigure(as next: WorkspaceFactory) throws(FacetError) {
    let outdated = instances.filter { instance in
      guard let wanted = next.configuration.instances.first(where: { $0.id == instance.id }) else {
        return instance.owner == nil
      }
      return instance.owner != nil || wanted.settings != instance.entry.settings
        || wanted.settingSlots != instance.entry.settingSlots || wanted.persists != instance.entry.persists
        || (try? next.plugin(wanted.plugin).manifest.narrowed(to: wanted.settings)) != instance.manifest
    }
    try unmount(outdated)
    secrets.hold(secretsOf: next.configuration)
    factory.configuration = next.configuration
    factory.plugins = next.plugins
    factory.handlers = next.handlers
    factory.reloader = next.reloader ?? factory.reloader
    router.replaceHandlers(next.handlers)
    try mountConfigured()
  }

  func tellViewers() { for viewer in viewers { viewer.object.followInstances() } }

  // MARK: Starting and stopping

  /// Applies what is queued, stops every feature and saves its state. Throws if that last save fails.
  package func shutDown() throws(FacetError) {
    if !isShutDown { factory.journal?.conclude(viewers.first?.object ?? makeViewer()) }
    try stopAndSave()
  }

  private func mountConfigured() throws(FacetError) {
    let entries = factory.configuration.instances
    try topics.holding { () throws(FacetError) in
      for entry in entries {
        do {
          try (instance(entry.id) ?? mount(entry, snapshot: nil, owner: nil)).entry = entry
        } catch {
          let cause = FacetError(error)
          throw FacetError(cause.code, "cannot start \(entry.id.quoted): \(cause)")
        }
      }
      instances = entries.compactMap { instance($0.id) } + instances.filter { $0.owner != nil }
      links.update()
    }
  }

  private func mount(_ entry: Configuration.Instance, snapshot: Snapshot?, owner: ViewerID?) throws
    -> FeatureInstance
  {
    let instance = try FeatureInstance(entry, factory: factory, owner: owner, notices: notices, saver: saver)
    // One with references is started once they have values.
    if entry.settingSlots.isEmpty { try start(instance, settings: entry.settings, snapshot: snapshot) }
    instances.append(instance)
    return instance
  }

  func start(_ instance: FeatureInstance, settings: Value.Object, snapshot: Snapshot? = nil) throws {
    try instance.start(
      settings: settings, snapshot: snapshot, environment: factory.environment, router: router, trace: trace)
  }

  private func unmount(_ leaving: [FeatureInstance]) throws(FacetError) {
    // Saved once before they stop, so that if saving fails they go on running and nothing is lost.
    let persists = leaving.contains(where: \.entry.persists)
    if persists { try saver.flush() }
    stop(leaving)
    defer {
      for instance in leaving {
        saver.forget(instance.id)
        links.forget(instance)
        secrets.hold([], for: instance.id)
      }
      instances.removeAll { instance in leaving.contains { $0 === instance } }
    }
    if persists { try saver.flush() }
  }

  private func stopAndSave() throws(FacetError) {
    guard !exchange(&isShutDown, with: true) else { return }
    background.cancelAll()
    stop(instances)
    router.lastingWork.cancelAll()
    saver.close()
    if factory.stateStore != nil { try saver.flush() }
  }

  private func stop(_ leaving: [FeatureInstance]) {
    let deadline = ContinuousClock.now + Self.queueTimeout
    func isCaughtUp(_ instance: FeatureInstance) -> Bool {
      instance.running.waitForQueue(timeout: deadline - .now)
    }
    // None stops before all have caught up, as an update that is under way may publish to another.
    for instance in leaving { _ = isCaughtUp(instance) }
    for instance in leaving { instance.stop() }
    for instance in leaving where !isCaughtUp(instance) {
      notices.warn("\(instance.id.quoted) was stopped in the middle of an update, which is not saved")
    }
  }
}
