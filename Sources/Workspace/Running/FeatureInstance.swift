/// One running instance of a plugin, as all viewers share it.
final class FeatureInstance {
  /// What the config says of it, which a reload may change.
  var entry: Configuration.Instance
  let plugin: Plugin
  let manifest: Manifest
  let running: any RunningFeature
  /// The viewer that opened it, unless it is the config's.
  let owner: ViewerID?
  /// What each viewer has of it.
  var mounts: [Unowned<MountedFeature>] = []
  var editing = EditingClaim()
  /// Set on a change and cleared when the viewers are told, so that a burst wakes them once.
  private let hasChanged = Locked(false)

  /// Restores its state, and starts it.
  init(
    _ entry: Configuration.Instance, factory: WorkspaceFactory, snapshot: Snapshot?, owner: ViewerID?,
    router: RequestRouter, notices: Notices, saver: Saver
  ) throws {
    let (id, plugin) = (entry.id, try factory.plugin(entry.plugin))
    let manifest = try plugin.manifest
    let viewChanged: @Sendable () -> Void = { [hasChanged] in
      if !hasChanged.withLock({ exchange(&$0, with: true) }) { notices.noteChange(of: id) }
    }
    var context = FeatureContext(
      plugin: plugin.id, settings: entry.settings, snapshot: snapshot,
      makeWorld: { router.makeWorld(feature: id, manifest: manifest, own: $0) },
      stateChanged: { [weak saver = entry.persists ? saver : nil] in
        saver?.noteChange(of: id)
        viewChanged()
      }, viewChanged: viewChanged)
    context.environment = factory.environment
    context.mask = notices.trace.maskedForScreen
    context.log = { line in notices.trace.log({ line }, feature: id) }
    let start = { (snapshot: Snapshot?) in
      context.snapshot = snapshot
      return try plugin.start(context)
    }
    running = try entry.persists ? saver.restore(id, plugin: plugin.id, start: start) : start(snapshot)
    (self.entry, self.plugin, self.manifest, self.owner) = (entry, plugin, manifest, owner)
  }

  var id: String { entry.id }

  func markViewsChanged() {
    hasChanged.withLock { $0 = false }
    for mount in mounts { mount.object.markChanged() }
  }

  func stop() {
    running.stop()
    for mount in mounts { mount.object.closeView() }
  }
}
