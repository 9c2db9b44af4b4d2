/// Where an effect runs: for which model, and on behalf of which action.
struct EffectScope {
  var owner: Owner
  /// From the root inwards.
  var lifts: [Lift]
  var event: EventProgress?
  var isSubscription = false

  /// An effect's action as the root's.
  func lifted(_ action: AnyAction) -> AnyAction? { lifts.reversed().reduce(action) { $0.flatMap($1) } }
}

/// A running effect, or a group of them. Other threads hold one only to name it in a message.
final class Job: @unchecked Sendable {
  /// Absent once the job is over, which is how late results are recognised.
  var scope: EffectScope?
  var parent: Job?
  var children: Set<Job> = []
  /// Parts that are yet to be started, and other jobs that it waits for.
  var pendingCount = 0
  /// Those that wait for it to end.
  var waiters: [Job] = []
  /// The rest of a sequence.
  var remaining: ArraySlice<EffectNode> = []
  var id: EffectID?
  var isOneShot = false
  /// Cancels the task or the listener behind the job.
  var interrupt: (() -> Void)?

  init(scope: EffectScope) { self.scope = scope }

  func isInside(_ other: Job) -> Bool { sequence(first: self, next: \.parent).contains(other) }
}

extension Job: Hashable {
  static func == (left: Job, right: Job) -> Bool { left === right }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
