/// One instance of a plugin, as all viewers share it. It stays the same when references restart its feature.
final class FeatureInstance {
  /// What the config says of it, which a reload may change.
  var entry: Configuration.Instance
  let plugin: Plugin
  let manifest: Manifest
  /// The viewer that opened it, unless it is the config's.
  let owner: ViewerID?
  let signal: ChangeSignal
  /// What each viewer has of it.
  var mounts: [Unowned<Pane>] = []
  var editing = EditingClaim()
  /// Its title, while that has references and they all have values.
  var renderedTitle: String?

  private(set) var running: any RunningFeature = IdleFeature(.waiting, "it has yet to start")
  /// Those that it last started with.
  private(set) var settings: Value.Object = [:]
  /// Goes up when `running` is replaced.
  private(set) var generation = 0

  /// The last that really ran, whose saved state the next one takes over.
  private var latest: (any RunningFeature)?
  private var carriedState: (any Sendable)?
  private let saver: Saver

  /// Creates it idle.
  init(
    _ entry: Configuration.Instance, factory: WorkspaceFactory, owner: ViewerID?, notices: Notices,
    saver: Saver
  ) throws {
    plugin = try factory.plugin(entry.plugin)
    manifest = try plugin.manifest.narrowed(to: entry.settings)
    signal = ChangeSignal { notices.noteChange(of: entry.id) }
    (self.entry, self.owner, self.saver) = (entry, owner, saver)
  }

  var id: String { entry.id }
  var title: String { renderedTitle ?? entry.title }

  /// Restores its state, and starts it in place of whatever ran before.
  func start(
    settings: Value.Object, snapshot: Snapshot? = nil, environment: [String: String], router: RequestRouter,
    trace: Trace
  ) throws {
    var context = FeatureContext(
      plugin: plugin.id, settings: settings, snapshot: nil,
      makeWorld: { [id, manifest] in router.makeWorld(feature: id, manifest: manifest, own: $0) },
      stateChanged: { [id, signal, weak saver = entry.persists ? saver : nil] in
        saver?.noteChange(of: id)
        signal.noteStateChange()
      }, viewChanged: signal.noteViewChange)
    context.environment = environment
    context.carriedState = carriedState
    context.mask = { trace.secrets.masking($0) }
    trace.secrets.hold(SettingType.object(manifest.settings).credentials(in: .object(settings)), for: id)
    context.log = { [id] line in trace.log({ line }, feature: id) }
    let start = { [plugin] (snapshot: Snapshot?) in
      context.snapshot = snapshot
      return try plugin.start(context)
    }
    if !entry.persists {
      running = try start(snapshot)
    } else if let carried = try latest?.snapshot() {
      running = try start(carried)
      saver.replace(id, with: running)
    } else {
      running = try saver.restore(id, plugin: plugin.id, start: start)
    }
    (latest, self.settings) = (entry.persists ? running : nil, settings)
  }

  /// Ends its work, and shows `idle` until it is started again.
  func pause(showing idle: IdleFeature) {
    stop()
    carriedState = running.stateAfterRestart ?? carriedState
    (running, editing) = (idle, EditingClaim())
    generation += 1
    signal.noteStateChange()
  }

  func markViewsChanged() {
    signal.rearmViews()
    for mount in mounts { mount.object.markChanged() }
  }

  func stop() {
    running.stop()
    for mount in mounts { mount.object.closeView() }
  }
}
