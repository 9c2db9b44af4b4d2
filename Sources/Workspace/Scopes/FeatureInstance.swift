import FacetSystem

/// One instance of a plugin, in one scope. It stays the same when references restart its feature.
final class FeatureInstance {
  /// Names it to other threads.
  struct Key: Hashable, Sendable {
    let scope: ScopeID
    let feature: String

    /// Spelled out, as describing a struct by reflection would take longer than the rest of a start.
    var name: String { "\(scope.number) \(feature)" }
  }

  /// What the config says of it, which a reload may change.
  var entry: Configuration.Instance
  unowned let scope: Scope
  let key: Key
  let plugin: Plugin
  let manifest: Manifest
  /// Whether it has been started, or will be once its references have values.
  var isNeeded = false
  /// Whether it runs only while a page of its own shows.
  var isDormant = false
  /// How many viewers are on such a page, or have come through one.
  var visitorCount = 0
  /// The viewer that opened it, unless it is the config's.
  let owner: ViewerID?
  /// What its storage follows, if not its id.
  var lastingKey: LastingKey?
  let signal: ChangeSignal
  /// What each viewer has of it.
  var mounts: [Unowned<Pane>] = []
  var editing = EditingClaim()
  /// Its title, while that has references and they all have values.
  var renderedTitle: String?
  /// The title of a feature that it follows and that is stale, if there is one.
  var staleSource: String?
  /// As its viewers were last told.
  var isAlerting = false

  private(set) var running: any FeatureRunner = IdleRunner(.waiting, "it has yet to start")
  /// Those that it last started with.
  private(set) var settings: Value.Object = [:]
  /// Goes up when `running` is replaced.
  private(set) var generation = 0

  /// The last that really ran, whose saved state the next one takes over.
  private var latest: (any FeatureRunner)?
  /// What its feature starts from, if one ran before it with other settings. An earlier build leaves a ``Handover/State``.
  var carriedState: (any Sendable)?

  /// What views may send besides the manifest's actions.
  private lazy var viewActions: Schema? = plugin.reflection.map { reflection in
    let schema = reflection.actionSchema(settings)
    guard case .union(let name, _) = schema else { return .union([], []) }
    // The manifest may have withdrawn an action for these settings.
    return .union(name, schema.viewActions.filter { (try? plugin.manifest)?.action(named: $0.name) == nil })
  }

  /// Creates it idle.
  init(_ entry: Configuration.Instance, in scope: Scope, owner: ViewerID?) throws {
    plugin = try scope.workspace.factory.plugin(entry.plugin)
    manifest = try plugin.manifest.narrowed(to: entry.settings)
    key = Key(scope: scope.id, feature: entry.id)
    signal = ChangeSignal { [key, notices = scope.workspace.notices] in notices.noteChange(of: key) }
    (self.entry, self.scope, self.owner) = (entry, scope, owner)
  }

  var id: String { entry.id }
  var title: String { renderedTitle ?? scope.workspace.secrets.masking(entry.title) }
  /// The features that its settings refer to.
  var sources: [String] { entry.settingReferences.map(\.path.feature) }
  /// What the next feature in its place is to start from. Read it once this one has stopped.
  var stateAfterRestart: (any Sendable)? { running.stateAfterRestart ?? carriedState }
  var isRestartPending: Bool { scope.links.isRestartPending(for: self) }

  var isAsleep: Bool { isDormant && visitorCount == 0 }

  func isViewAction(_ name: String, arguments: Value.Object) -> Bool {
    viewActions?.hasCases(of: .object([name: .object(arguments)])) ?? false
  }

  /// Stops it until it is needed again, if nobody is on its page.
  func sleepIfUnvisited() {
    guard isAsleep, exchange(&isNeeded, with: false) else { return }
    scope.links.forget(self)
    pause(showing: IdleRunner(.waiting, "it runs only while its page shows"))
  }

  /// Restores its state, and starts it in place of whatever ran before.
  func start(settings: Value.Object, snapshot: Snapshot? = nil) throws {
    let workspace = scope.workspace
    let (saver, secrets, isShared) = (workspace.saver, workspace.secrets, entry.scope == .shared)
    let storageName = lastingKey?.storageName(plugin: plugin.id)
    var context = FeatureContext(
      plugin: plugin.id, settings: settings, snapshot: nil,
      makeWorld: { [key, manifest, router = workspace.router] own in
        router.makeWorld(
          feature: key.feature, scope: isShared ? nil : key.scope, manifest: manifest, own: own,
          storageName: storageName)
      },
      stateChanged: { [key, signal, weak saver = entry.persists ? saver : nil] in
        saver?.noteChange(of: key)
        signal.noteStateChange()
      }, viewChanged: signal.noteViewChange)
    context.environment = workspace.factory.environment
    let handedOver = takeHandedOverState(savedAs: savedName(with: settings))
    // One document's state must never be carried into another's.
    let hasDocuments = entry.persists && manifest.document != nil
    context.carriedState = hasDocuments ? nil : carriedState
    if hasDocuments, latest != nil {
      try saver.flush()
      saver.forget(key)
      latest = nil
    }
    context.mask = { secrets.masking($0) }
    let checkTrust = workspace.factory.checkTrust
    context.checkTrust = { [manifest] () throws(FacetError) in try checkTrust(manifest) }
    context.log = { [id, trace = workspace.trace] line in trace.log({ line }, feature: id) }
    context.warn = { [key, notices = workspace.notices] in
      notices.warn("\(key.feature): \($0)", in: isShared ? nil : key.scope)
    }
    secrets.hold(SettingType.object(manifest.settings).credentials(in: .object(settings)), for: key.name)
    let start = { [plugin, id, persists = entry.persists] (snapshot: Snapshot?) -> any FeatureRunner in
      do {
        context.snapshot = handedOver
        if handedOver != nil {
          let feature = try plugin.start(context)
          if let repairs = feature.repairs, !persists {
            workspace.warn("the state of \(id.quoted) had to be mended (\(repairs))")
          }
          return feature
        }
      } catch let error as UnusableSnapshot {
        workspace.warn("\(id.quoted) starts afresh, as its state does not fit this build (\(error))")
      }
      context.snapshot = snapshot
      return try plugin.start(context)
    }
    if !entry.persists {
      running = try start(snapshot)
    } else if let carried = try latest?.snapshot() {
      running = try start(carried)
      saver.replace(key, with: running)
    } else {
      running = try saver.restore(
        key, named: savedName(with: settings), plugin: plugin.id, hasTwins: !isShared, start: start)
    }
    (latest, self.settings) = (entry.persists ? running : nil, settings)
  }

  /// What its state is saved under. No feature's id has a tab or a line feed.
  func savedName(with settings: Value.Object) -> String {
    let name = scope.person.savedName(of: id)
    guard let setting = manifest.settings.first(where: { $0.name == manifest.document }),
      var value = settings[setting.name], !value.isNull
    else { return name }
    if setting.type == .path || setting.type == .database, let path = value.string {
      value = .string(Self.oneSpelling(ofPath: path))
    }
    // A digest, as an address may hold a password.
    return "\(name)\n\(value.json.stableHash.hex(digits: 16))"
  }

  /// The same for every way to a file, and before the file is made as after.
  private static func oneSpelling(ofPath path: String) -> String {
    FileSystem.realPath(of: path)
      ?? FileSystem.realPath(of: FilePath.parent(of: path)).map { FilePath.join($0, FilePath.name(of: path)) }
      ?? path
  }

  /// Starts it while its pane may be in view. If it cannot start, the pane says why.
  func restart(with settings: (FeatureInstance) throws -> Value.Object) {
    pause(showing: IdleRunner(.waiting, "it has yet to start"))
    do {
      try start(settings: settings(self))
    } catch {
      pause(
        showing: IdleRunner(.failed, scope.workspace.secrets.masking("cannot start: \(FacetError(error))")))
    }
  }

  /// Goes on from another instance's state. A title may already have needed it, and it then starts again.
  func resume(from state: any Sendable) {
    guard isNeeded else {
      carriedState = state
      return
    }
    pause(showing: IdleRunner(.waiting, "it has yet to start"))
    carriedState = state
    scope.links.forget(self)
    if entry.settingSlots.isEmpty { restart { $0.entry.settings } }
  }

  /// Lets go of what the workspace keeps for it. Changes that were not saved first are lost.
  func forget() {
    scope.workspace.saver.forget(key)
    scope.workspace.secrets.hold([], for: key.name)
  }

  /// Ends its work, and shows `idle` until it is started again.
  func pause(showing idle: IdleRunner) {
    if entry.persists { scope.stop([self]) } else { stop() }
    carriedState = stateAfterRestart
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
