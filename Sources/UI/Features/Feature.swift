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

  /// Whether an action only moves, filters, sorts or picks among what is offered. A person who may only browse can
  /// send no other.
  func isBrowsing(_ action: Action, in state: State) -> Bool

  /// The fields of its view state that browsing can fill with typed text. To the references of a person who may only
  /// browse, they are empty.
  var typedFields: [String] { get }

  /// What a link must carry for its reader to see the same, such as the chosen option or the key of the cursor's row.
  func selection(in state: State) -> String?

  /// The selections that it offers, for a list to pick from while it is in a toolbar.
  func options(in state: State) -> [String]

  /// The action that makes such a selection. It must be browsing. Throws `unavailable` while that cannot yet be
  /// known, and any other error if it is not on offer.
  func action(selecting selection: String, in state: State) throws(FacetError) -> Action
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

  /// None is.
  public func isBrowsing(_ action: Action, in state: State) -> Bool { false }

  /// None.
  public var typedFields: [String] { [] }

  /// Nothing.
  public func selection(in state: State) -> String? { nil }

  /// None.
  public func options(in state: State) -> [String] { [] }

  /// Refuses.
  public func action(selecting selection: String, in state: State) throws(FacetError) -> Action {
    throw .nothingToSelect
  }
}
