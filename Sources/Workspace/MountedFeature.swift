/// One running instance of a plugin. Only the thread of its workspace may use it.
public final class MountedFeature: NodeSource {
  /// A public action, as a backend offers it to a user.
  public struct Action: Hashable, Sendable {
    /// What ``MountedFeature/send(_:arguments:)`` calls it.
    public let name: String
    /// The manifest's sentence on it, which may be empty.
    public let help: String
    /// The keys that send it, spelled as in a config: the config's if it names the action, or else the manifest's.
    public let keys: [String]
  }

  package internal(set) var instance: Configuration.Instance
  package let plugin: Plugin
  package let manifest: Manifest
  package let running: any RunningFeature
  /// Set on a change and cleared when the backend takes it, so that a burst wakes the backend once.
  let hasChanged: Locked<Bool>

  init(
    instance: Configuration.Instance, plugin: Plugin, manifest: Manifest, running: any RunningFeature,
    hasChanged: Locked<Bool>
  ) {
    self.instance = instance
    self.plugin = plugin
    self.manifest = manifest
    self.running = running
    self.hasChanged = hasChanged
  }

  /// Its key under `features` in the config.
  public var id: String { instance.id }

  /// What its pane or tab says.
  public var title: String { instance.title }

  /// Its public actions, in the order of the manifest.
  public var actions: [Action] {
    manifest.actions.map {
      Action(name: $0.name, help: $0.help, keys: keys[$0.name]?.map(\.description) ?? [])
    }
  }

  /// Its view state.
  public var state: Value {
    get throws(FacetError) { try running.state }
  }

  /// Its view as it is now. It is rendered on demand, and only where something has changed.
  public var root: Node { running.root }

  /// Delivers an event to a node of its view. What the event sent has been applied when this returns.
  public func dispatch(_ event: Node.Event) throws(FacetError) { try running.dispatch(event) }

  /// Sends one of its public actions, which has been applied when this returns.
  @discardableResult
  public func send(_ action: String, arguments: Value.Object = [:]) throws(FacetError) -> EventTask {
    guard manifest.actions.contains(where: { $0.name == action }) else {
      let hint = action.suggestion(from: manifest.actions.map(\.name))
      throw FacetError(.notFound, "unknown action \(action.quoted) for \(id)\(hint)")
    }
    return try running.send(action, arguments: arguments)
  }

  package var keys: [String: [Key]] { instance.keys }

  /// The state as it is saved, or `nil` if there is none yet.
  package func snapshot() throws(FacetError) -> Snapshot? { try running.snapshot() }
}
