/// The tasks that sleep on a clock, in the order in which they wake: by deadline, then by when they began.
package struct SleeperQueue {
  private var sleepers: [(deadline: Duration, alarm: Promise<Void>)] = []

  package init() {}

  package var nextDeadline: Duration? { sleepers.first?.deadline }

  package mutating func add(_ alarm: Promise<Void>, deadline: Duration) {
    let position = sleepers.lastIndex { $0.deadline <= deadline }.map { $0 + 1 } ?? 0
    sleepers.insert((deadline, alarm), at: position)
  }

  package mutating func remove(_ alarm: Promise<Void>) { sleepers.removeAll { $0.alarm === alarm } }

  /// Takes out the next sleeper, if it is due by `time`.
  package mutating func next(dueBy time: Duration) -> (deadline: Duration, alarm: Promise<Void>)? {
    guard let nextDeadline, nextDeadline <= time else { return nil }
    return sleepers.removeFirst()
  }
}
