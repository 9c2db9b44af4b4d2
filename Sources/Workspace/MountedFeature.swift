/// One running instance of a plugin, as one viewer sees it. Only the thread of its workspace may use it.
public final class MountedFeature: NodeSource {
  let shared: FeatureInstance
  /// Whether it is among its workspace's changed features.
  var hasChanged = false

  private let viewer: ViewerID
  private let trace: Trace
  private let onChange: (MountedFeature) -> Void
  private var madeView: (any FeatureView)?

  init(
    _ shared: FeatureInstance, viewer: ViewerID, trace: Trace, onChange: @escaping (MountedFeature) -> Void
  ) {
    self.shared = shared
    self.viewer = viewer
    self.trace = trace
    self.onChange = onChange
    shared.mounts.append(Unowned(self))
  }

  deinit {
    shared.mounts.removeAll { $0.refers(to: self) }
    shared.editing.release(by: viewer)
    madeView?.close()
  }

  /// Its key under `features` in the config.
  public var id: String { shared.id }
  /// What its pane or tab says.
  public var title: String { shared.entry.title }

  /// Its view state.
  public var state: Value {
    get throws(FacetError) { try shared.running.state }
  }

  /// Its view as it is now. It is rendered on demand, and only where something has changed.
  public var root: Node { view.root }

  /// Delivers an event to a node of its view. What the event sent has been applied when this returns.
  public func dispatch(_ event: Node.Event) throws(FacetError) { _ = try deliver(event) }

  /// Sends one of its public actions, which has been applied when this returns.
  @discardableResult
  public func send(_ action: String, arguments: Value.Object = [:]) throws(FacetError) -> EventTask {
    guard manifest.actions.contains(where: { $0.name == action }) else {
      let hint = action.suggestion(from: manifest.actions.map(\.name))
      throw FacetError(.notFound, "unknown action \(action.quoted) for \(id)\(hint)")
    }
    shared.editing.noteAction(by: viewer)
    return try shared.running.send(action, arguments: arguments, from: viewer)
  }

  package var instance: Configuration.Instance { shared.entry }
  package var plugin: Plugin { shared.plugin }
  package var manifest: Manifest { shared.manifest }
  package var keys: [String: [Key]] { shared.entry.keys }
  package var running: any RunningFeature { shared.running }

  /// Dispatches an event. A process plugin's task is settled once its program has answered.
  package func deliver(_ event: Node.Event) throws(FacetError) -> EventTask {
    if event.kind == .change, let text = event.value.string,
      root.first(where: { $0.id == event.target })?.props["secure"] == true
    {
      trace.add(typedSecret: text)
    }
    return try view.deliver(event, reachingFeature: shared.editing.admit(event, from: viewer))
  }

  /// The state as it is saved, or `nil` if there is none yet.
  package func snapshot() throws(FacetError) -> Snapshot? { try shared.running.snapshot() }

  func markChanged() { if !exchange(&hasChanged, with: true) { onChange(self) } }

  func closeView() { madeView?.close() }

  /// Made when first needed, so that a viewer pays nothing for features that it does not look at.
  private var view: any FeatureView {
    if let madeView { return madeView }
    let view = shared.running.makeView(for: viewer)
    madeView = view
    return view
  }
}
