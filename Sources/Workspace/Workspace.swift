/// The running features of one configuration. Only the thread that made it may use it.
public final class Workspace {
  /// The features, in the order of the config.
  public private(set) var features: [MountedFeature] = []
  /// The pages of the config, or else one for each feature.
  public private(set) var pages: [WorkspacePage] = []

  package private(set) var factory: WorkspaceFactory
  /// Unlike the rest, any thread may use this, as when the workspace's own has hung.
  package let saver: Saver

  private var featuresByID: [String: MountedFeature] = [:]
  private var openedCount = 0
  private var isShutDown = false
  private let notices: Notices
  private let router: RequestRouter
  private let topics = TopicBus()

  init(_ factory: WorkspaceFactory, options: Options) throws(FacetError) {
    self.factory = factory
    notices = Notices(secrets: factory.configuration.secrets, log: factory.log, onChange: options.onChange)
    router = RequestRouter(handlers: factory.handlers, options: options, notices: notices, topics: topics)
    // With no store, state is still handed from a feature to the one that replaces it on a reload.
    saver = Saver(
      store: factory.stateStore ?? MemoryStateStore(), notices: notices,
      savesInBackground: options.savesInBackground && factory.stateStore != nil)
    try mountConfigured()
  }

  deinit { try? stopAndSave() }

  package var configuration: Configuration { factory.configuration }

  /// The feature with an id.
  public func feature(_ id: String) throws(FacetError) -> MountedFeature {
    guard let feature = featuresByID[id] else {
      throw FacetError(.notFound, "unknown feature \(id.quoted)\(id.suggestion(from: features.map(\.id)))")
    }
    return feature
  }

  /// The features whose state or view has changed since the last call.
  public func takeChanged() -> [MountedFeature] {
    notices.takeChanged().compactMap { featuresByID[$0] }
      .filter { $0.hasChanged.withLock { exchange(&$0, with: false) } }
  }

  /// What the user should be told since the last call, such as that state could not be saved.
  public func takeWarnings() -> [String] { notices.takeWarnings() }

  /// Stops every feature and saves its state. Throws if that last save fails.
  public func shutDown() throws(FacetError) {
    if !isShutDown { factory.journal?.conclude(self) }
    try stopAndSave()
  }

  package func log(_ message: @autoclosure () -> String) { notices.log(message()) }

  /// Starts another instance of a plugin. It is never saved: whoever opens it keeps its snapshots.
  package func open(plugin id: String, settings: Value.Object, snapshot: Snapshot?, as name: String? = nil)
    throws(FacetError)
    -> MountedFeature
  {
    let manifest = try factory.plugin(id).manifest
    if let snapshot, snapshot.plugin != id {
      throw FacetError(.invalid, "the snapshot is of the plugin \(snapshot.plugin.quoted), not \(id.quoted)")
    }
    if let name, featuresByID[name] != nil { throw FacetError(.invalid, "\(name.quoted) is already open") }
    repeat { openedCount += 1 } while featuresByID["\(id)-\(openedCount)"] != nil
    do {
      let settings = try factory.resolveSettings(manifest, settings)
      let secrets = SettingType.object(manifest.settings).secrets(in: .object(settings))
      notices.addSecrets(secrets)
      var instance = Configuration.Instance(
        id: name ?? "\(id)-\(openedCount)", manifest: manifest, settings: settings)
      instance.persists = false
      return try recording(.open(instance, snapshot, secrets: secrets)) {
        try mount(instance, snapshot: snapshot)
      }
    } catch let error as UnusableSnapshot {
      throw FacetError(.invalid, "the snapshot cannot be used: \(error)")
    } catch {
      throw FacetError(.invalid, FacetError(error).message)
    }
  }

  /// Stops a feature, and saves it if it persists.
  package func close(_ id: String) throws(FacetError) {
    try recording(.close(feature: id)) { () throws(FacetError) in try unmount([feature(id)]) }
  }

  /// Changes to another configuration. Features whose plugin and settings are the same keep running,
  /// or are restarted if they had failed for good.
  /// If one cannot be started, the configuration stays as it was.
  package func apply(_ next: WorkspaceFactory) throws(FacetError) {
    let last = factory
    notices.addSecrets(next.configuration.secrets)
    do {
      try reconfigure(as: next)
    } catch {
      try? reconfigure(as: last)
      throw error
    }
    for feature in features { feature.running.restart() }
  }

  private func reconfigure(as next: WorkspaceFactory) throws(FacetError) {
    let outdated = features.filter { feature in
      guard let wanted = next.configuration.instances.first(where: { $0.id == feature.id }) else {
        return true
      }
      return wanted.settings != feature.instance.settings || wanted.persists != feature.instance.persists
        || (try? next.plugin(wanted.plugin).manifest) != feature.manifest
    }
    try unmount(outdated)
    factory.configuration = next.configuration
    factory.plugins = next.plugins
    factory.handlers = next.handlers
    factory.reloader = next.reloader ?? factory.reloader
    router.replaceHandlers(next.handlers)
    try mountConfigured()
  }

  private func mountConfigured() throws(FacetError) {
    try topics.holding { () throws(FacetError) in
      for instance in configuration.instances {
        do {
          try (featuresByID[instance.id] ?? mount(instance, snapshot: nil)).instance = instance
        } catch {
          let cause = FacetError(error)
          throw FacetError(cause.code, "cannot start \(instance.id.quoted): \(cause)")
        }
      }
    }
    features = configuration.instances.compactMap { featuresByID[$0.id] }
    pages = configuration.shownPages
  }

  private func mount(_ instance: Configuration.Instance, snapshot: Snapshot?) throws -> MountedFeature {
    let (id, plugin) = (instance.id, try factory.plugin(instance.plugin))
    let manifest = try plugin.manifest
    let hasChanged = Locked(false)
    let viewChanged: @Sendable () -> Void = { [notices] in
      if !hasChanged.withLock({ exchange(&$0, with: true) }) { notices.noteChange(of: id) }
    }
    var context = FeatureContext(
      plugin: plugin.id, settings: instance.settings, snapshot: snapshot,
      makeWorld: { [router] in router.makeWorld(feature: id, manifest: manifest, own: $0) },
      stateChanged: { [weak saver = instance.persists ? saver : nil] in
        saver?.noteChange(of: id)
        viewChanged()
      }, viewChanged: viewChanged)
    context.environment = factory.environment
    context.mask = notices.masked
    context.log = { [notices] in notices.log("\(id): \($0)") }
    let start = { (snapshot: Snapshot?) in
      context.snapshot = snapshot
      return try plugin.start(context)
    }
    let running = try instance.persists ? saver.restore(id, plugin: plugin.id, start: start) : start(snapshot)
    let feature = MountedFeature(
      instance: instance, plugin: plugin, manifest: manifest, running: running, hasChanged: hasChanged)
    features.append(feature)
    featuresByID[id] = feature
    return feature
  }

  private func unmount(_ leaving: [MountedFeature]) throws(FacetError) {
    // Saved once before they stop, so that if saving fails they go on running and nothing is lost.
    let persists = leaving.contains(where: \.instance.persists)
    if persists { try saver.flush() }
    for feature in leaving { feature.running.stop() }
    defer {
      for feature in leaving {
        saver.forget(feature.id)
        featuresByID[feature.id] = nil
      }
      features.removeAll { featuresByID[$0.id] == nil }
    }
    if persists { try saver.flush() }
  }

  private func stopAndSave() throws(FacetError) {
    guard !exchange(&isShutDown, with: true) else { return }
    for feature in features { feature.running.stop() }
    saver.close()
    if factory.stateStore != nil { try saver.flush() }
  }
}
