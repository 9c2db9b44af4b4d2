/// The features that one viewer has, and in which its references are resolved. Only the workspace's thread uses it.
///
/// The first viewer's scope also holds the shared features, and starts all at once. Any other has an instance of each
/// feature with `scope: viewer`, which it starts when that is first needed, and finds the rest in the first.
final class Scope {
  /// How long a feature that is in the middle of an update on another thread may hold up its own end.
  private static let queueTimeout = Duration.seconds(2)

  unowned let workspace: Workspace
  let id: ScopeID
  /// Whose it is. The first is the owner's, whoever else watches it.
  let person: Person
  private(set) var permissions: Permissions
  /// Those that use it. A viewer that is released takes itself out.
  var viewers: [Unowned<Viewer>] = []
  /// Its own: those of the config in its order, and then any that clients have opened.
  private(set) var instances: [FeatureInstance] = []
  private(set) lazy var links = Links(self)
  private(set) lazy var actions = ActionPreparer(self)
  private(set) var isClosed = false
  /// What its front end will give if it comes back.
  var resumeKey: String?

  private let isFirst: Bool
  /// What features that a reload or a new build has stopped leave to those with their ids, until the config is mounted.
  var carriedStates: LeftStates.States = [:]

  init(_ id: ScopeID, of person: Person, in workspace: Workspace, isFirst: Bool) {
    (self.id, self.person, self.workspace, self.isFirst) = (id, person, workspace, isFirst)
    permissions = Permissions(of: person, in: workspace.factory.configuration)
  }

  /// Every feature that its viewers can name.
  var visibleInstances: [FeatureInstance] {
    isFirst ? instances : workspace.firstScope.instances.map { own($0.id) ?? $0 }
  }

  func instance(_ id: String) -> FeatureInstance? {
    own(id) ?? (isFirst ? nil : workspace.firstScope.own(id))
  }

  /// Some features, and all that their settings depend on, each once.
  func lineage(of ids: [String]) -> [FeatureInstance] {
    var (found, waiting) = ([FeatureInstance](), ids.compactMap(instance)[...])
    while let next = waiting.popFirst() {
      guard !found.contains(where: { $0 === next }) else { continue }
      found.append(next)
      waiting += next.sources.compactMap(next.scope.instance)
    }
    return found
  }

  /// Starts a feature, and those that it follows, unless they have been.
  func need(_ instance: FeatureInstance) {
    guard !instance.isNeeded, !instance.isAsleep else { return }
    markNeeded([instance.id])
    links.update()
  }

  /// Sends one of a feature's public actions, be it the manifest's or the config's.
  func send(
    _ name: String, to instance: FeatureInstance, arguments: Value.Object, row: String? = nil,
    from viewer: ViewerID
  ) throws(FacetError) -> EventTask {
    guard permissions.mayUse(instance.id) else { throw .notAllowed(name, to: person) }
    workspace.noteSecrets(in: arguments, of: name, sentTo: instance.id)
    need(instance)
    if let action = instance.entry.action(named: name) {
      return try actions.send(
        .init(action: action, feature: instance.id, viewer: viewer, row: row), arguments: arguments)
    }
    guard let declared = instance.manifest.action(named: name) else {
      // Others get no more than the controls that are drawn for them.
      if person.isOwner, row == nil, instance.isViewAction(name, arguments: arguments) {
        return try sendToPlugin(name, of: instance, arguments: arguments, from: viewer)
      }
      let hint = name.suggestion(from: instance.actions(for: permissions).map(\.name))
      throw FacetError(.notFound, "unknown action \(name.quoted) for \(instance.id)\(hint)")
    }
    guard row == nil else {
      throw FacetError(.invalid, "\(name.quoted) is the plugin's own action, which takes no 'row'")
    }
    guard declared.isLogged, permissions.mayAct else {
      return try sendToPlugin(name, of: instance, arguments: arguments, from: viewer)
    }
    return try logging(name, of: instance.id, values: arguments) { () throws(FacetError) in
      try sendToPlugin(name, of: instance, arguments: arguments, from: viewer)
    }
  }

  /// Sends the plugin's own action, even if one of the config's has its name.
  func sendToPlugin(
    _ name: String, of instance: FeatureInstance, arguments: Value.Object, from viewer: ViewerID
  )
    throws(FacetError) -> EventTask
  {
    guard mayChange(instance) else { throw .onlyBrowsing }
    let arguments =
      try instance.manifest.declaringArguments(name).map { action throws(FacetError) in
        try workspace.resolve(arguments, of: action)
      } ?? arguments
    need(instance)
    instance.editing.noteAction(by: viewer)
    return try instance.running.send(name, arguments: arguments, from: viewer)
  }

  /// Whether its person may send a feature anything. One who only browses can change no state that others see, and a
  /// process plugin cannot say what counts as browsing.
  func mayChange(_ instance: FeatureInstance) -> Bool {
    permissions.mayAct || instance.scope === self && instance.plugin.reflection != nil
  }

  /// Writes a feature's action to the action log as it is sent, and when its effects have ended.
  func logging(
    _ action: String, of feature: String, values: Value.Object, _ send: () throws(FacetError) -> EventTask
  )
    throws(FacetError) -> EventTask
  {
    let log = workspace.actionLog
    let entry = try log.begin(action, of: feature, in: self, values: values)
    do {
      let task = try send()
      task.whenSettled(workspace.queue.callback { [weak log] in log?.end(entry, failure: task.failure) })
      return task
    } catch {
      log.end(entry, failure: error)
      throw error
    }
  }

  /// Has some features, and each that follows one of them, look again at what a job may have changed.
  func refresh(_ ids: [String], from viewer: ViewerID) {
    guard !isClosed else { return isFirst ? () : workspace.firstScope.refresh(ids, from: viewer) }
    for instance in visibleInstances where lineage(of: [instance.id]).contains(where: { ids.contains($0.id) })
    {
      // A log that is being followed is up to date, and reading it again would drop the lines that only it has.
      let names =
        ids.contains(instance.id) || instance.settings["follow"] == true
        ? ["refresh"] : ["refresh", "reload"]
      guard let name = names.first(where: { instance.manifest.action(named: $0) != nil }) else { continue }
      _ = try? instance.running.send(name, arguments: [:], from: viewer)
    }
  }

  // MARK: Starting and stopping

  /// Mounts those of the config's features that it should have and lacks.
  func mountConfigured() throws(FacetError) {
    let entries = workspace.factory.configuration.instances.filter { isFirst || $0.scope == .viewer }
    if isFirst { workspace.router.noteFolders(of: entries) }
    let dormant = workspace.factory.configuration.dormantFeatures
    permissions = Permissions(of: person, in: workspace.factory.configuration)
    for entry in entries {
      do {
        let isDormant = dormant.contains(entry.id)
        let instance = try own(entry.id) ?? mount(entry, snapshot: nil, owner: nil, isDormant: isDormant)
        (instance.entry, instance.isDormant) = (entry, isDormant)
        instance.sleepIfUnvisited()
      } catch {
        let cause = FacetError(error)
        throw FacetError(cause.code, "cannot start \(entry.id.quoted): \(cause)")
      }
    }
    carriedStates = [:]
    instances = entries.compactMap { own($0.id) } + instances.filter { $0.owner != nil }
    let titled = entries.filter { permissions.mayUse($0.id) }.compactMap(\.titleTemplate)
    markNeeded(isFirst ? entries.map(\.id) : titled.flatMap(\.references).map(\.path.feature))
    links.update()
  }

  /// Stops the features that would be different under another config.
  func unmountOutdated(by next: WorkspaceFactory) throws(FacetError) {
    actions.abandonWaiters(because: "the config was reloaded")
    let leaving = instances.filter { instance in
      guard let wanted = next.configuration.instances.first(where: { $0.id == instance.id }) else {
        return instance.owner == nil
      }
      let entry = instance.entry
      return instance.owner != nil || wanted.settings != entry.settings
        || wanted.settingSlots != entry.settingSlots || wanted.folder != entry.folder
        || wanted.persists != entry.persists || wanted.scope != entry.scope
        || (try? next.plugin(wanted.plugin).manifest.narrowed(to: wanted.settings)) != instance.manifest
    }
    try unmount(leaving)
    for instance in leaving where instance.owner == nil {
      carriedStates[instance.id] = instance.stateAfterRestart.map { (instance.plugin.id, $0) }
    }
  }

  func mount(
    _ entry: Configuration.Instance, snapshot: Snapshot?, owner: ViewerID?, key: LastingKey? = nil,
    isDormant: Bool = false
  )
    throws -> FeatureInstance
  {
    let instance = try FeatureInstance(entry, in: self, owner: owner)
    (instance.isNeeded, instance.lastingKey) = (isFirst && !isDormant, key)
    if owner == nil, let carried = carriedStates[entry.id], carried.plugin == instance.plugin.id {
      instance.carriedState = carried.state
    }
    // One with references is started once they have values.
    if instance.isNeeded, entry.settingSlots.isEmpty {
      try instance.start(settings: entry.settings, snapshot: snapshot)
    }
    instances.append(instance)
    return instance
  }

  func unmount(_ leaving: [FeatureInstance]) throws(FacetError) {
    // Saved once before they stop, so that if saving fails they go on running and nothing is lost.
    let persists = leaving.contains(where: \.entry.persists)
    if persists { try workspace.saver.flush() }
    stop(leaving)
    defer {
      for instance in leaving {
        links.forget(instance)
        instance.forget()
      }
      instances.removeAll { instance in leaving.contains { $0 === instance } }
    }
    if persists { try workspace.saver.flush() }
  }

  /// Stops its features for good. What they had not saved stays with the saver.
  func close() {
    guard !exchange(&isClosed, with: true) else { return }
    actions.abandonWaiters(because: "its viewer has left")
    stop(instances)
    for instance in instances { links.forget(instance) }
  }

  private func own(_ id: String) -> FeatureInstance? { instances.first { $0.id == id } }

  private func markNeeded(_ ids: [String]) {
    for instance in lineage(of: ids) where !instance.isAsleep && !exchange(&instance.isNeeded, with: true) {
      if instance.entry.settingSlots.isEmpty { instance.restart { $0.entry.settings } }
    }
  }

  /// Waits for the updates that are under way, so that a snapshot taken afterwards has them.
  func stop(_ leaving: [FeatureInstance]) {
    let deadline = ContinuousClock.now + Self.queueTimeout
    func isCaughtUp(_ instance: FeatureInstance) -> Bool {
      instance.running.waitForQueue(timeout: deadline - .now)
    }
    // None stops before all have caught up, as an update that is under way may publish to another.
    for instance in leaving { _ = isCaughtUp(instance) }
    for instance in leaving { instance.stop() }
    for instance in leaving where !isCaughtUp(instance) {
      workspace.notices.warn(
        "\(instance.id.quoted) was stopped in the middle of an update, which is not saved")
    }
  }
}
