import FacetUI

/// The rows that a program gave for each window that was lately asked of its lists.
///
/// A program draws one window of a list, and each viewer may want another.
struct AnsweredWindows {
  /// Some rows of a list.
  struct Rows {
    let start: Value?
    let children: [Node]
    /// The ``AnsweredWindows/edition`` that they are of.
    let edition: Int
  }

  /// More than there can be viewers, so that none loses its answer before it has looked.
  private static let limit = 512

  /// Rises when the program has drawn anew for any reason but a window, which may have changed any row.
  private(set) var edition = 0
  /// By the list's id, the window that the program's view is in answer to.
  private(set) var current: [String: Value] = [:]
  private var answers: [(event: Node.Event, rows: Rows)] = []

  func rows(for event: Node.Event) -> Rows? { answers.last { $0.event == event }?.rows }

  mutating func note(_ event: Node.Event, answeredBy root: Node) {
    guard let list = root.first(where: { $0.id == event.target }) else { return }
    current[list.id] = event.value
    answers = answers.filter { $0.event != event }.suffix(Self.limit - 1)
    answers.append((event, Rows(start: list.props["start"], children: list.children, edition: edition)))
  }

  /// A program that has started again knows of no window.
  mutating func noteRestart() {
    current = [:]
    noteOtherChange()
  }

  mutating func noteOtherChange() {
    edition += 1
    answers = []
  }
}
