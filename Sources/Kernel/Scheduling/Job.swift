/// Where an effect runs: for which model, and on behalf of which action.
struct EffectScope {
  var owner: Owner
  /// From the root inwards.
  var lifts: [Lift]
  var event: EventProgress?
  var isSubscription = false
}

/// A running effect, or a group of them. Other threads hold one only to name it in a message.
final class Job: @unchecked Sendable {
  /// Absent once the job is over, which is how late results are recognised.
  var scope: EffectScope?
  var parent: Job?
  var children: Set<Job> = []
  /// Parts that are yet to be started.
  var unstartedCount = 0
  /// The rest of a sequence.
  var remaining: ArraySlice<EffectNode> = []
  var id: EffectID?
  var isOneShot = false
  /// Cancels the task or the topic listener behind the job.
  var interrupt: (() -> Void)?

  init(scope: EffectScope) { self.scope = scope }
}

extension Job: Hashable {
  static func == (left: Job, right: Job) -> Bool { left === right }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
