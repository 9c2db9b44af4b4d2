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

  /// Called after each update, for whoever waits for a value.
  var onUpdate: () -> Void = {}

  private unowned let workspace: Workspace
  private var followers: [ObjectIdentifier: Follower] = [:]

  init(_ workspace: Workspace) { self.workspace = workspace }

  var isRestartPending: Bool { followers.values.contains { $0.pending != nil } }

  /// Whether a feature, or one that its settings depend on, is about to be restarted.
  func isRestartPending(for id: String) -> Bool {
    guard let instance = workspace.instance(id) else { return false }
    return followers[ObjectIdentifier(instance)]?.pending != nil
      || instance.sources.contains(where: isRestartPending)
  }

  /// Reads references, and has ``update()`` called when one of their features next changes.
  func values(of references: [Reference]) -> ReferenceValues {
    ReferenceValues(references) { id, members in
      guard let source = workspace.instance(id) else { return .null }
      source.signal.onNextStateChange { [queue = workspace.queue] in queue.post { $0.links.update() } }
      return (try? source.running.state(members: members)) ?? .null
    } isDeclared: { path in
      workspace.instance(path.feature)?.plugin.reflection?.stateSchema().lookUp(path) == .declared
    }
  }

  /// Catches up with the states as they are now.
  func update() {
    guard !workspace.isShutDown else { return }
    var seen: Set<String> = []
    for instance in workspace.instances { follow(instance, seen: &seen) }
    let retitled = workspace.instances.filter(retitle)
    for instance in retitled { instance.signal.noteViewChange() }
    // With no pages in the config, each is named after its feature.
    if !retitled.isEmpty, workspace.factory.configuration.pages.isEmpty { workspace.tellViewers() }
    onUpdate()
  }

  func forget(_ instance: FeatureInstance) {
    followers.removeValue(forKey: ObjectIdentifier(instance))?.pending?.timer.cancel()
  }

  /// Returns whether the title has changed.
  private func retitle(_ instance: FeatureInstance) -> Bool {
    let title = instance.entry.titleTemplate.flatMap { template -> String? in
      let values = values(of: template.references)
      return values.absence == nil
        ? (try? template.render(with: values.texts)).map(workspace.secrets.masking) : nil
    }
    return exchange(&instance.renderedTitle, with: title) != title
  }

  /// Its sources come first, so that it never starts with a value that one of them is about to drop.
  private func follow(_ instance: FeatureInstance, seen: inout Set<String>, isDue: Bool = false) {
    guard !instance.entry.settingSlots.isEmpty, seen.insert(instance.id).inserted else { return }
    for source in instance.sources.compactMap(workspace.instance) {
      follow(source, seen: &seen, isDue: isDue)
    }
    let follower = followers[ObjectIdentifier(instance)] ?? Follower()
    followers[ObjectIdentifier(instance)] = follower
    let values = values(of: instance.entry.settingReferences)
    guard isDue || values != follower.pending?.values else { return }
    follower.pending.take()?.timer.cancel()
    guard values != follower.applied else { return }

    let isFirstValue =
      follower.applied?.isIncomplete == true && !instance.sources.contains(where: isRestartPending)
    if isDue || follower.applied == nil || isFirstValue {
      let isSame = values.absence == nil && values.texts == follower.applied?.texts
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
    let mask: (String) -> String = workspace.secrets.masking
    instance.pause(showing: IdleFeature(.waiting, mask("waiting for \(values.absence ?? "its start")")))
    guard values.absence == nil else { return }
    do {
      let written = TemplatedValue(.object(instance.entry.settings), slots: instance.entry.settingSlots)
      let settings = try workspace.factory.resolveSettings(
        instance.manifest, written.render(with: values.texts).object ?? [:])
      try workspace.start(instance, settings: settings)
    } catch {
      instance.pause(showing: IdleFeature(.failed, mask("cannot start: \(FacetError(error))")))
    }
  }
}

extension FeatureInstance {
  /// The features that its settings refer to.
  fileprivate var sources: [String] { entry.settingReferences.map(\.path.feature) }
}
