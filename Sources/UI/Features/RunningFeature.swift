/// What a plugin is given to start one instance.
package struct FeatureContext: Sendable {
  /// The plugin's id.
  package let plugin: String
  package let settings: Value.Object
  /// What to restore. If it does not fit, starting throws ``UnusableSnapshot`` and has started nothing.
  package var snapshot: Snapshot?
  /// For programs that it starts.
  package var environment: [String: String] = [:]
  package var log: @Sendable (String) -> Void = { _ in }
  /// Hides the configuration's secrets in text that is to be shown.
  package var mask: @Sendable (String) -> String = { $0 }
  /// Makes the instance's world, given the handlers that the plugin brings.
  package let makeWorld: @Sendable (Handlers) -> World
  /// To be called, on any thread, when the state has changed.
  package let stateChanged: @Sendable () -> Void
  /// To be called, on any thread, when only the view has.
  package let viewChanged: @Sendable () -> Void

  package init(
    plugin: String, settings: Value.Object, snapshot: Snapshot?,
    makeWorld: @escaping @Sendable (Handlers) -> World,
    stateChanged: @escaping @Sendable () -> Void, viewChanged: @escaping @Sendable () -> Void
  ) {
    self.plugin = plugin
    self.settings = settings
    self.snapshot = snapshot
    self.makeWorld = makeWorld
    self.stateChanged = stateChanged
    self.viewChanged = viewChanged
  }
}

/// Why saved state cannot be restored.
package struct UnusableSnapshot: Error, CustomStringConvertible {
  package let description: String

  package init(_ reason: String) { description = reason }
}

/// A started feature with its types erased. One thread at a time uses it, but any may take a snapshot.
package protocol RunningFeature: AnyObject, Sendable {
  /// Its view, as ``NodeSource/root`` gives it.
  var root: Node { get }

  /// The view state.
  var state: Value { get throws(FacetError) }

  /// Whether it has calls or a start still to answer and draw. It reports a change of view when that ends.
  var isBusy: Bool { get }

  /// Whether it is busy with more than edits and selections, which `root` shows before they are answered.
  var isViewOutdated: Bool { get }

  /// Whether it has failed too often, and does nothing until ``restart()``.
  var needsRestart: Bool { get }

  /// Delivers an event to a node, as `send` does an action.
  @discardableResult
  func dispatch(_ event: Node.Event) throws(FacetError) -> EventTask

  /// Sends an action by name. Unless the feature is then busy, the action has been applied; if it is, the task
  /// settles once the action has been answered and drawn.
  func send(_ action: String, arguments: Value.Object) throws(FacetError) -> EventTask

  /// The state as it is saved, or `nil` if there is none yet.
  func snapshot() throws(FacetError) -> Snapshot?

  /// Ends all of its work. A snapshot can still be taken.
  func stop()

  /// Starts it again if it ``needsRestart``, and otherwise does nothing.
  func restart()
}

// A feature in this process is never busy, and never fails.
extension RunningFeature {
  package var isBusy: Bool { false }
  package var isViewOutdated: Bool { false }
  package var needsRestart: Bool { false }
  package func restart() {}
}
