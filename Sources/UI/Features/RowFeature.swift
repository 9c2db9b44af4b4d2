/// A feature with a cursor on rows that change by themselves. A config's action asks it before using its state, so
/// that the action hits the row that its person saw.
public protocol RowFeature: Feature {
  /// Whether the cursor is where its person has put it.
  func cursorStatus(in state: State) -> CursorStatus

  /// The state as it would be with the cursor on a row. Throws unless exactly one row has that key.
  func state(_ state: State, selecting key: String) throws(FacetError) -> State
}

/// Whether an action may use the row that a cursor is on.
public struct CursorStatus: Equatable, Sendable {
  /// It may.
  public static let settled = CursorStatus()
  /// An input has yet to take effect, as a long table's filter may. The action waits.
  public static let moving = CursorStatus(isMoving: true)

  /// The ids of the rows in the state's `marked`. A job that is done with some sends the action `unmarked(ids:)`.
  public var marks: [String] = []
  package var isMoving = false
  package var doubt: String?
  package var formerState: Value?

  /// The row that was chosen has gone. The action is refused until its person has seen this explanation, which
  /// should name that row and the one that the cursor is on now.
  /// `formerly` has the fields of the state that told of that row. An action that they would give the same values runs.
  public static func displaced(_ explanation: String, formerly: Value? = nil) -> CursorStatus {
    CursorStatus(doubt: explanation, formerState: formerly)
  }
}

// A store knows only that its feature may conform, and so not that the two types of state are the same.
extension RowFeature {
  func cursorStatus(ofErased state: Any) -> CursorStatus? { (state as? State).map(cursorStatus) }

  func viewState(of state: Any, selecting key: String) throws(FacetError) -> Value {
    guard let state = state as? State else { throw .noRows }
    return try Value(encoding: present(self.state(state, selecting: key)))
  }
}
