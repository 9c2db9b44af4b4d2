/// One running instance of a plugin, as one viewer sees it. Only the thread of its workspace may use it.
public final class Pane: NodeSource {
  let shared: FeatureInstance
  /// Whether it is among its workspace's changed features.
  var hasChanged = false

  private let viewer: ViewerID
  /// Present if its viewer only looks.
  private let mask: SecretMask?
  private weak var workspace: Workspace?
  private let onChange: (Pane) -> Void
  private var made: (view: any FeatureView, generation: Int)?

  init(
    _ shared: FeatureInstance, viewer: ViewerID, in workspace: Workspace, isMasked: Bool,
    onChange: @escaping (Pane) -> Void
  ) {
    self.shared = shared
    self.viewer = viewer
    mask = isMasked ? workspace.secrets : nil
    self.workspace = workspace
    self.onChange = onChange
    shared.mounts.append(Unowned(self))
  }

  deinit {
    shared.mounts.removeAll { $0.refers(to: self) }
    shared.editing.release(by: viewer)
    made?.view.close()
  }

  /// Its key under `features` in the config.
  public var id: String { shared.id }
  /// What its pane or tab says.
  public var title: String { mask?.masking(shared.title) ?? shared.title }

  /// Its view state.
  public var state: Value {
    get throws(FacetError) { try shared.running.state }
  }

  /// Its view as it is now. It is rendered on demand, and only where something has changed.
  public var root: Node {
    let root = view.root
    return mask.flatMap(root.masked) ?? root
  }

  /// Delivers an event to a node of its view. What the event sent has been applied when this returns.
  public func dispatch(_ event: Node.Event) throws(FacetError) { _ = try deliver(event) }

  /// Sends one of its public actions, which has been applied when this returns.
  @discardableResult
  public func send(_ action: String, arguments: Value.Object = [:]) throws(FacetError) -> EventTask {
    guard let workspace else { throw FacetError(.unavailable, "the workspace has ended") }
    return try workspace.send(action, to: shared, arguments: arguments, from: viewer)
  }

  /// Gives the references of one of the config's actions their values, now or once a restart is over.
  package func prepare(
    _ action: ConfigAction, completion: @escaping (Result<PreparedAction, FacetError>) -> Void
  ) {
    workspace?.actions.prepare(action, of: id, for: viewer, completion: completion)
  }

  /// Goes up when it is restarted, which gives it a view that has nothing to do with the last.
  package var generation: Int { shared.generation }
  /// The manifest's actions, and then the config's.
  package var publicActions: [Manifest.Action] { shared.publicActions }
  package var instance: Configuration.Instance { shared.entry }
  package var plugin: Plugin { shared.plugin }
  package var manifest: Manifest { shared.manifest }
  /// Whether another program runs it, which applies an action some time after it is sent.
  package var isProcessPlugin: Bool { shared.plugin.reflection == nil }
  package var keys: [String: [Key]] { shared.entry.keys }
  package var running: any RunningFeature { shared.running }

  /// One of the config's actions.
  package func configAction(named name: String) -> ConfigAction? { shared.entry.action(named: name) }

  /// Dispatches an event. A process plugin's task is settled once its program has answered.
  package func deliver(_ event: Node.Event) throws(FacetError) -> EventTask {
    if event.kind == .change, let text = event.value.string,
      root.first(where: { $0.id == event.target })?.props["secure"] == true
    {
      workspace?.secrets.add(typed: [text])
    }
    return try view.deliver(event, reachingFeature: shared.editing.admit(event, from: viewer))
  }

  /// The state as it is saved, or `nil` if there is none yet.
  package func snapshot() throws(FacetError) -> Snapshot? { try shared.running.snapshot() }

  func markChanged() { if !exchange(&hasChanged, with: true) { onChange(self) } }

  func closeView() { made?.view.close() }

  /// Made when first needed, so that a viewer pays nothing for features that it does not look at.
  private var view: any FeatureView {
    if let made, made.generation == shared.generation { return made.view }
    let view = shared.running.makeView(for: viewer)
    made = (view, shared.generation)
    return view
  }
}
