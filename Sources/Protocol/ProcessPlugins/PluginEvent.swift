import FacetKernel

/// Something that a plugin's program did. Replayed in order among the same inputs, these stand in for it.
package enum PluginEvent: Sendable {
  /// Each part is absent if it is as it was.
  case rendered(state: Value?, view: Value?)
  /// A call has been answered and drawn. `call` is `initialize`, `{action}` or `{event, target}`.
  case answered(call: Value, Result<Value?, FacetError>)
  /// It has notified `request`, `cancel`, `publish` or `warn`.
  case ordered(method: String, params: Value)
  case failed(reason: String, errorLines: [String])
}

/// Hears what plugins' programs do, and decides when it takes effect. It is called on each plugin's own thread.
package protocol PluginObserver: Sendable {
  /// Waits until no input is being handled, and holds inputs back. Returns false if `timeout` passes first.
  func beginTurn(timeout: Duration) -> Bool

  /// Called during a turn, before the workspace hears of the events.
  func record(_ events: [PluginEvent], of feature: String)

  func endTurn()
}
