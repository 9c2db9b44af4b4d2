/// The texts that undo and redo go back and on to, a word at a time.
///
/// It keeps whole texts rather than edits, so it stays right when a feature rewrites what was typed.
package struct UndoHistory<Content: Sendable>: Sendable {
  package typealias Snapshot = (content: Content, selection: Text.Selection)

  /// Characters typed, or erased, one after another.
  private struct Run {
    let isErasing: Bool
    let endsInSpace: Bool
    let cursor: Int
  }

  package static var stepLimit: Int { 1_000 }

  private var earlier: [Snapshot] = []
  private var later: [Snapshot] = []
  private var run: Run?

  package init() {}

  package var canUndo: Bool { !earlier.isEmpty }
  package var canRedo: Bool { !later.isEmpty }

  /// Notes that `bytes` of a text are replaced. `removed` is asked only about a short range.
  ///
  /// One character joins the step before it if it goes on with that word, or with the spaces after it.
  package mutating func record(
    _ before: Snapshot, replacing bytes: Range<Int>, with inserted: String, limit: Int = stepLimit,
    removed: () -> String
  ) {
    let hasSelection = !before.selection.range.isEmpty
    let text = !inserted.isEmpty ? inserted : hasSelection || bytes.count > 64 ? "" : removed()
    let next = (text.dropFirst().isEmpty ? text.first : nil).map {
      Run(
        isErasing: inserted.isEmpty, endsInSpace: $0.isWhitespace,
        cursor: bytes.lowerBound + inserted.utf8.count)
    }
    defer { (run, later) = (next, []) }
    if let run, let next, !hasSelection, run.cursor == before.selection.cursor,
      run.isErasing == next.isErasing,
      !run.endsInSpace || next.endsInSpace
    {
      return
    }
    earlier.append(before)
    earlier.removeFirst(max(0, earlier.count - limit))
  }

  package mutating func undo(from current: Snapshot) -> Snapshot? {
    guard let snapshot = earlier.popLast() else { return nil }
    later.append(current)
    run = nil
    return snapshot
  }

  package mutating func redo(from current: Snapshot) -> Snapshot? {
    guard let snapshot = later.popLast() else { return nil }
    earlier.append(current)
    return snapshot
  }
}
