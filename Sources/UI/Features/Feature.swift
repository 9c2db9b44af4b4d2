/// A model with a view: all that a plugin is, besides its manifest.
public protocol Feature: Model {
  /// The type of its view.
  associatedtype ViewBody: View

  /// How a state looks, and which actions its controls send.
  @ViewBuilder func view(_ state: ViewState, send: Send<Action>) -> ViewBody

  /// What answers the requests that this plugin defines for itself.
  ///
  /// A workspace reads this from the feature that the manifest names, and never from its children.
  /// A test passes it to its `TestWorld`.
  var handlers: Handlers { get }

  /// The state to go on from when a reference or a reload has changed its settings, and so it is started again.
  /// With `nil`, it starts as at a launch: from its saved state, if it has any.
  func stateAfterRestart(from state: State) -> State?

  /// Whether what it shows is out of date, as its source has failed. Panes that refer to it then say so too.
  func isStale(_ state: State) -> Bool

  /// Whether it has an alert, which marks its pages. It is `nil` for one that never has any.
  func isAlerting(_ state: State) -> Bool?
}

extension Feature {
  /// None.
  public var handlers: Handlers { Handlers() }

  /// Starts as at a launch.
  public func stateAfterRestart(from state: State) -> State? { nil }

  /// Never.
  public func isStale(_ state: State) -> Bool { false }

  /// Never.
  public func isAlerting(_ state: State) -> Bool? { nil }
}
