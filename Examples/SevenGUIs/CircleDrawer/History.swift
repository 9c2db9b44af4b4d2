/// A value with its earlier versions. State is a value, so undo needs no inverse of each action.
struct History<Version: Codable & Equatable & Sendable>: Codable, Equatable {
  private(set) var current: Version
  private var past: [Version] = []
  private var future: [Version] = []

  init(_ first: Version) { current = first }

  var canUndo: Bool { !past.isEmpty }
  var canRedo: Bool { !future.isEmpty }

  /// Makes one step, unless nothing changes. What was undone can then no longer be redone.
  mutating func record(_ next: Version) {
    guard next != current else { return }
    past.append(exchange(&current, with: next))
    future = []
  }

  mutating func undo() {
    if let previous = past.popLast() { future.append(exchange(&current, with: previous)) }
  }

  mutating func redo() {
    if let next = future.popLast() { past.append(exchange(&current, with: next)) }
  }
}
