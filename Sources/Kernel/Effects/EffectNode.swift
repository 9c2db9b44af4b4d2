/// An effect with its action type erased: a tree that the scheduler interprets.
final class EffectNode: @unchecked Sendable {
  /// Code that runs as a task.
  struct Operation: Sendable {
    let name: StaticString
    var site: CallSite?
    var isOneShot = true
    var isLasting = false
    /// What it sends if it is cancelled, when nothing else that it sends counts.
    var farewell: AnyAction?
    let body: @Sendable (EffectEnvironment) async -> Void

    var description: String { site.map { "\(name) at \($0)" } ?? "\(name)" }
  }

  enum Kind {
    case send(AnyAction)
    case run(Operation)
    case reply(Result<Answer, FacetError>)
    case publish(topic: String, Answer)
    case listen(topic: String)
    case join(SourceID, make: @Sendable (World) -> any RunningSource)
    case tell(SourceID, AnyAction)
    case cancel(EffectID)
    case wait(EffectID)
    /// An effect that is made anew each time that it starts.
    case deferred(@Sendable () -> EffectNode?)

    // These act on the node's children.
    case merge
    case sequence
    case map(Lift)
    case cancellable(EffectID)
    case throttle(EffectID, Duration, keepsLatest: Bool)
    /// The moment at which a throttle lets its effect through.
    case admit(EffectID, Duration)
    case child(ChildKey)
  }

  let kind: Kind
  /// Changed only on the way out, by whoever holds the last reference.
  private(set) var children: [EffectNode]

  init(_ kind: Kind, _ children: [EffectNode] = []) {
    self.kind = kind
    self.children = children
  }

  /// Takes the tree apart in a loop. Left to itself, releasing a deep one would recurse as deep.
  deinit {
    var orphans = exchange(&children, with: [])
    while var node = orphans.popLast() {
      if isKnownUniquelyReferenced(&node) { orphans += exchange(&node.children, with: []) }
    }
  }

  /// Waits until the clock reads `deadline`.
  static func sleep(until deadline: Duration) -> EffectNode {
    EffectNode(.run(Operation(name: "a throttle") { try? await $0.world.clock.sleep(until: deadline) }))
  }
}

extension [EffectNode] {
  /// One node that runs these in turn.
  var inSequence: [EffectNode] { [EffectNode(.sequence, self)] }
}
