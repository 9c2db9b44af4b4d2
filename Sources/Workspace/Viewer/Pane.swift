/// One feature, as one viewer has it. Only the workspace's thread may use it.
public final class Pane: NodeSource {
  /// Its actions that have keys.
  private struct Bindings {
    /// The config's come first, as a narrow screen has room for few hints.
    let all: [(action: Manifest.Action, keys: [Key])]
    let actions: [Key: Manifest.Action]
    /// The keys that the config gives them, other than the manifest's own.
    let chosen: [Key]
  }

  let instance: FeatureInstance
  /// Whether it is among its viewer's changed features.
  var hasChanged = false
  /// Where its front end last said that the focus is.
  package internal(set) var focusedNode: String?

  private(set) weak var viewer: Viewer?
  private let viewerID: ViewerID
  /// Present unless its viewer may act.
  private let mask: SecretMask?
  /// Its last view, if that had nothing to mask.
  private var clean: (root: Node, revision: Int)?
  private var permissions: Permissions
  private var made: (view: any FeatureView, generation: Int)?
  private var knownBindings: Bindings?

  init(_ instance: FeatureInstance, of viewer: Viewer) {
    (self.instance, self.viewer, viewerID) = (instance, viewer, viewer.id)
    mask = viewer.permissions.mayAct ? nil : viewer.workspace.secrets
    permissions = viewer.permissions
    instance.mounts.append(Unowned(self))
  }

  deinit {
    instance.mounts.removeAll { $0.refers(to: self) }
    instance.editing.release(by: viewerID)
    made?.view.close()
  }

  /// Its key under `features` in the config.
  public var id: String { instance.id }
  /// What its pane or tab says.
  public var title: String { mask?.masking(instance.title) ?? instance.title }

  /// Its view state.
  public var state: Value {
    get throws(FacetError) { try running.state }
  }

  /// Its view as it is now. It is rendered on demand, and only where something has changed.
  public var root: Node {
    var root = view.root
    if let source = instance.staleSource, !running.isStale { root.addLine("stale · it follows \(source)") }
    guard let mask else { return root }
    let revision = mask.revision
    let masked = root.masked(by: mask, since: clean?.revision == revision ? clean?.root : nil)
    clean = masked == nil ? (root, revision) : nil
    return masked ?? root
  }

  /// Delivers an event to a node of its view. What the event sent has been applied when this returns.
  public func dispatch(_ event: Node.Event) throws(FacetError) { _ = try deliver(event) }

  /// Sends one of its public actions, which has been applied when this returns.
  ///
  /// - Parameters:
  ///   - action: Its name.
  ///   - arguments: Its arguments, or the answers to its `ask`.
  ///   - row: For a config's action, the key of the row to act on. No cursor moves.
  @discardableResult
  public func send(_ action: String, arguments: Value.Object = [:], row: String? = nil) throws(FacetError)
    -> EventTask
  {
    guard let viewer, !viewer.onlyLooks else { throw FacetError(.denied, "its viewer can change nothing") }
    return try viewer.recordingOutcome(.send(feature: id, action: action, arguments: arguments, row: row)) {
      () throws(FacetError) in
      try viewer.scope.send(action, to: instance, arguments: arguments, row: row, from: viewerID)
    }
  }

  /// Goes up when it is restarted, which gives it a view that has nothing to do with the last.
  package var generation: Int { instance.generation }
  /// The manifest's actions, and then those of the config's that its viewer may run.
  package var publicActions: [Manifest.Action] { instance.actions(for: permissions) }
  package var entry: Configuration.Instance { instance.entry }
  package var plugin: Plugin { instance.plugin }
  package var manifest: Manifest { instance.manifest }
  /// Whether another program runs it, which applies an action some time after it is sent.
  package var isProcessPlugin: Bool { instance.plugin.reflection == nil }
  package var keys: [String: [Key]] { instance.entry.keys }
  package var bindings: [(action: Manifest.Action, keys: [Key])] { keyBindings.all }

  /// Whether its viewer has needed it yet.
  package var isStarted: Bool { instance.isNeeded }

  /// Asking for it starts a feature that its viewer has not needed before.
  package var running: any FeatureRunner {
    if !instance.isNeeded { viewer?.scope.need(instance) }
    return instance.running
  }

  /// One of the config's actions.
  package func configAction(named name: String) -> ConfigAction? { instance.entry.action(named: name) }

  /// Dispatches an event. A process plugin's task is settled once its program has answered.
  package func deliver(_ event: Node.Event) throws(FacetError) -> EventTask {
    guard let viewer, !viewer.onlyLooks || event.kind == .window else {
      throw FacetError(.denied, "its viewer can change nothing")
    }
    if !viewer.onlyLooks, !viewer.scope.mayChange(instance), event.kind != .window {
      guard event.kind.isPassive else { throw .onlyBrowsing }
      return .done
    }
    if !event.kind.isPassive { viewer.inputCount += 1 }
    if event.kind == .change, let text = event.value.string,
      root.first(where: { $0.id == event.target })?.props["secure"] == true
    {
      viewer.workspace.secrets.add(typed: [text])
    }
    if event.kind == .select { viewer.toldDoubt = nil }
    do {
      return try viewer.recordingOutcome(.event(feature: id, event)) { () throws(FacetError) in
        try view.deliver(event, reachingFeature: instance.editing.admit(event, from: viewerID))
      }
    } catch {
      // The keys after it were meant for what it would have chosen.
      if event.kind == .select || event.kind == .keyPress, error.code == .notFound { viewer.moment += 1 }
      viewer.noteChange()
      throw error
    }
  }

  /// The state as it is saved, or `nil` if there is none yet.
  package func snapshot() throws(FacetError) -> Snapshot? { try running.snapshot() }

  /// The snapshot as a client keeps it, with the key that leads back to its storage. It is null if there is none yet.
  package var snapshotWithKey: Value {
    get throws(FacetError) {
      guard let snapshot = try snapshot() else { return .null }
      // Not through `Codable`, which would copy the state, and so make each patch compare all of it.
      var members: Value.Object = [
        "plugin": .string(snapshot.plugin), "version": .int(snapshot.version), "state": snapshot.state,
      ]
      members["key"] = instance.lastingKey.map { .string($0.text) }
      return .object(members)
    }
  }

  func label(of action: Manifest.Action) -> String { "\(title): \(action.name.inWords)" }
  func action(for key: Key) -> Manifest.Action? { keyBindings.actions[key] }
  /// Whether the config chose a key for one of its actions, rather than leaving it to the manifest.
  func isChosen(_ key: Key) -> Bool { keyBindings.chosen.contains(key) }
  /// For a reload, which may have changed its keys too.
  func follow(_ permissions: Permissions) { (self.permissions, knownBindings) = (permissions, nil) }

  func markChanged() { viewer?.noteChange(of: self) }

  func closeView() { made?.view.close() }

  /// Made when first needed, so that a viewer pays nothing for features that it does not look at.
  private var view: any FeatureView {
    if let made, made.generation == instance.generation { return made.view }
    let view = running.makeView(for: viewerID)
    made = (view, instance.generation)
    return view
  }

  private var keyBindings: Bindings {
    if let knownBindings { return knownBindings }
    let actions = publicActions
    let ordered =
      actions.filter { entry.action(named: $0.name) != nil }
      + actions.filter { entry.action(named: $0.name) == nil }
    let all = ordered.map { ($0, keys[$0.name] ?? []) }.filter {
      !$1.isEmpty
    }
    let bindings = Bindings(
      all: all,
      actions: Dictionary(all.flatMap { action, keys in keys.map { ($0, action) } }) { first, _ in first },
      chosen: all.flatMap { action, keys in
        keys.filter { manifest.action(named: action.name)?.keys.contains($0) != true }
      })
    knownBindings = bindings
    return bindings
  }
}

extension Node {
  /// A column keeps its place in the tree, and so its focus and its scrolling.
  fileprivate mutating func addLine(_ text: String) {
    if kind != .stack || props["axis"] == "horizontal" { self = .column("stale-pane", [:], [self]) }
    children.append(.text("stale-source", text, ["color": "warning", "lineLimit": 1]))
  }
}
