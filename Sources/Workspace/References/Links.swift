/// Keeps titles and settings in step with the states that they refer to. Only the workspace's thread uses it.
final class Links {
  /// How long a value must stand before a feature that is running is restarted for it.
  static let restartDelay = Duration.milliseconds(100)

  /// A feature whose settings have references.
  private final class Follower {
    /// What it was last started or paused for.
    var applied: ReferenceValues?
    var pending: (values: ReferenceValues, timer: BackgroundWork.Ticket)?
  }

  private unowned let scope: Scope
  private var followers: [ObjectIdentifier: Follower] = [:]

  init(_ scope: Scope) { self.scope = scope }

  private var workspace: Workspace { scope.workspace }

  var isRestartPending: Bool { followers.values.contains { $0.pending != nil } }

  func isRestartPending(for instance: FeatureInstance) -> Bool {
    followers[ObjectIdentifier(instance)]?.pending != nil
  }

  /// Reads references, and has ``update()`` called when one of their features next changes.
  /// `states` stand in for those of some features.
  func values(of references: [Reference], bound: Set<Reference> = [], replacing states: [String: Value] = [:])
    -> ReferenceValues
  {
    ReferenceValues(references, bound: bound) { id, members in
      states[id] ?? state(of: id, members: members)
    } isDeclared: { path in
      scope.instance(path.feature)?.plugin.reflection?.stateSchema().lookUp(path) == .declared
    }
  }

  /// A feature's view state as references see it, in which only these members need be right.
  func state(of id: String, members: Set<String>) -> Value {
    guard let source = scope.instance(id) else {
      return id == Person.referenceName ? ["name": .string(scope.person.name)] : .null
    }
    watch(source)
    guard let state = try? source.running.state(members: members) else { return .null }
    guard scope.person.access != .control, var fields = state.object else { return state }
    for name in source.running.typedFields { fields[name] = "" }
    return .object(fields)
  }

  /// Catches up with the states as they are now.
  func update() {
    guard !scope.isClosed else { return }
    var seen: Set<String> = []
    for instance in scope.instances { follow(instance, seen: &seen) }
    let retitled = scope.instances.filter(retitle)
    for instance in retitled { instance.signal.noteViewChange() }
    // With no pages in the config, each is named after its feature.
    if !retitled.isEmpty, workspace.factory.configuration.pages.isEmpty { workspace.tellViewers() }
    for instance in scope.instances { followHealth(of: instance) }
    scope.actions.releaseWaiters()
    for viewer in scope.viewers.map(\.object) { viewer.followPlace() }
  }

  /// Has ``update()`` called when a feature next changes.
  func watch(_ source: FeatureInstance) {
    let reader = source.entry.scope == .shared ? nil : source.key.scope
    source.signal.onNextStateChange { [queue = workspace.queue] in queue.post { $0.updateLinks(of: reader) } }
  }

  private func followHealth(of instance: FeatureInstance) {
    let stale =
      instance.entry.settingSlots.isEmpty
      ? nil : scope.lineage(of: instance.sources).first(where: \.running.isStale)
    if exchange(&instance.staleSource, with: stale?.title) != stale?.title {
      instance.signal.noteViewChange()
    }
    // It is watched before it is read, so that no change is missed between the two.
    if instance.running.isAlerting != nil { watch(instance) }
    let isAlerting = instance.running.isAlerting ?? false
    guard exchange(&instance.isAlerting, with: isAlerting) != isAlerting else { return }
    for viewer in workspace.viewers { viewer.object.noteChange() }
  }

  func forget(_ instance: FeatureInstance) {
    followers.removeValue(forKey: ObjectIdentifier(instance))?.pending?.timer.cancel()
  }

  /// Returns whether the title has changed.
  private func retitle(_ instance: FeatureInstance) -> Bool {
    let title = instance.entry.titleTemplate.flatMap { template -> String? in
      let values = values(of: template.references)
      return values.absence == nil
        ? (try? values.render(template)).map(workspace.secrets.masking) : nil
    }
    return exchange(&instance.renderedTitle, with: title) != title
  }

  /// Its sources come first, so that it never starts with a value that one of them is about to drop.
  private func follow(_ instance: FeatureInstance, seen: inout Set<String>, isDue: Bool = false) {
    guard !instance.entry.settingSlots.isEmpty, instance.isNeeded, instance.scope === scope,
      seen.insert(instance.id).inserted
    else { return }
    for source in instance.sources.compactMap(scope.instance) {
      follow(source, seen: &seen, isDue: isDue)
    }
    let follower = followers[ObjectIdentifier(instance)] ?? Follower()
    followers[ObjectIdentifier(instance)] = follower
    let values = values(
      of: instance.entry.settingReferences, bound: instance.entry.writtenSettings.boundReferences)
    guard isDue || values != follower.pending?.values else { return }
    follower.pending.take()?.timer.cancel()
    guard values != follower.applied else { return }

    let isFirstValue =
      follower.applied?.isIncomplete == true
      && !scope.lineage(of: instance.sources).contains(where: \.isRestartPending)
    if isDue || follower.applied == nil || isFirstValue {
      let isSame = values.rendersAlike(follower.applied)
      follower.applied = values
      if !isSame { restart(instance, with: values) }
    } else {
      let timer = workspace.background.after(Self.restartDelay) { [unowned self, unowned instance] in
        var seen: Set<String> = []
        follow(instance, seen: &seen, isDue: true)
        update()
      }
      follower.pending = (values, timer)
    }
  }

  private func restart(_ instance: FeatureInstance, with values: ReferenceValues) {
    if let absence = values.absence {
      return instance.pause(
        showing: IdleRunner(.waiting, workspace.secrets.masking("waiting for \(absence)")))
    }
    instance.restart { instance in
      let settings = try values.render(instance.entry.writtenSettings)
      return try workspace.factory.resolveSettings(instance.manifest, settings.object ?? [:])
    }
  }
}
