/// What a plugin is given to start one instance.
package struct FeatureContext: Sendable {
  /// The plugin's id.
  package let plugin: String
  package let settings: Value.Object
  /// What to restore. If it does not fit, starting throws ``UnusableSnapshot`` and has started nothing.
  package var snapshot: Snapshot?
  /// The ``FeatureRunner/stateAfterRestart`` of the one that it replaces, which outranks the snapshot.
  package var carriedState: (any Sendable)?
  /// For programs that it starts.
  package var environment: [String: String] = [:]
  package var log: @Sendable (String) -> Void = { _ in }
  /// Tells those who use this instance of something that went wrong, but is no mistake in the feature.
  package var warn: @Sendable (String) -> Void = { _ in }
  /// Hides credentials in text that is to be shown.
  package var mask: @Sendable (String) -> String = { $0 }
  package var reportFault: @Sendable (PluginFault) -> Void = { _ in }
  /// Throws if a plugin's program may not be started from its files as they are now.
  package var checkTrust: @Sendable () throws(FacetError) -> Void = {}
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
package protocol FeatureRunner: AnyObject, Sendable {
  /// The view state.
  var state: Value { get throws(FacetError) }

  /// The view state, in which only these members need be right. A large table's is slow to encode whole.
  func state(members: Set<String>) throws(FacetError) -> Value

  /// The view state as it would be with the cursor on a row.
  func state(selecting key: String) throws(FacetError) -> Value
  var cursorStatus: CursorStatus { get }
  var isStale: Bool { get }
  var isAlerting: Bool? { get }
  var typedFields: [String] { get }
  var selection: String? { get }
  var options: [String] { get }
  /// Whether its selection is a row, rather than an option.
  var hasRows: Bool { get }

  func isBrowsing(_ action: String, arguments: Value.Object) -> Bool

  /// Makes a selection as one who only browses would. Throws `unavailable` if it may yet be on offer.
  func select(_ selection: String, from viewer: ViewerID) throws(FacetError)

  /// Whether it has yet to answer or to draw what it was sent. It reports a change when that is over.
  var isBusy: Bool { get }

  /// Whether an input that it has yet to answer may change where the next key goes.
  var isViewOutdated: Bool { get }

  /// Whether its view shows an edit or a move that it has yet to answer, and so may be wrong in all else.
  var hasOpenEdit: Bool { get }
  /// Whether it has failed so often that it stays stopped.
  var needsRestart: Bool { get }
  /// What had to be made up or left out of the state that it was restored from.
  var repairs: String? { get }
  /// What one that replaces it with other settings goes on from.
  var stateAfterRestart: (any Sendable)? { get }

  func makeView(for viewer: ViewerID) -> any FeatureView

  /// Sends an action by name, and returns once it has been applied or handed to the feature's program.
  func send(_ action: String, arguments: Value.Object, from viewer: ViewerID) throws(FacetError) -> EventTask

  /// Sends an action that it has just taken some more times, if it can do so at less cost, and returns how many.
  func sendAgain(_ action: String, atMost times: Int, from viewer: ViewerID) -> Int

  /// The state as it is saved, or `nil` if there is none yet.
  func snapshot() throws(FacetError) -> Snapshot?

  /// Blocks until what other threads have queued is applied, and returns false if `timeout` passes first.
  func waitForQueue(timeout: Duration) -> Bool

  /// Ends all of its work. A snapshot can still be taken.
  func stop()

  /// Starts it again if it ``needsRestart``, and otherwise does nothing.
  func restart()
}

/// A running feature that is written in Swift, for checks that need its types.
package protocol TypedRunner: FeatureRunner {
  associatedtype Running: Model

  var store: Store<Running> { get }
}

// A feature in this process is never busy, and never fails.
extension FeatureRunner {
  package func state(members: Set<String>) throws(FacetError) -> Value { try state }
  package func state(selecting key: String) throws(FacetError) -> Value { throw .noRows }
  package func sendAgain(_ action: String, atMost times: Int, from viewer: ViewerID) -> Int { 0 }
  package var cursorStatus: CursorStatus { .settled }
  package var isStale: Bool { false }
  package var isAlerting: Bool? { nil }
  package var typedFields: [String] { [] }
  package var selection: String? { nil }
  package var options: [String] { [] }
  package var hasRows: Bool { false }
  package func isBrowsing(_ action: String, arguments: Value.Object) -> Bool { false }
  package func select(_ selection: String, from viewer: ViewerID) throws(FacetError) {
    throw .nothingToSelect
  }
  package var isBusy: Bool { false }
  package var isViewOutdated: Bool { false }
  package var hasOpenEdit: Bool { false }
  package var needsRestart: Bool { false }
  package var repairs: String? { nil }
  package var stateAfterRestart: (any Sendable)? { nil }
  package func restart() {}
  package func waitForQueue(timeout: Duration) -> Bool { true }
}

extension FacetError {
  package static var onlyBrowsing: FacetError {
    FacetError(.denied, "you may browse this board, but not act on it")
  }
  static var nothingToSelect: FacetError { FacetError(.invalid, "it has nothing to select") }
  static var noRows: FacetError { FacetError(.invalid, "it shows no rows that 'row' could name") }
}
