/// One run from a fresh start, as a job for a worker. What comes of it depends on nothing else.
struct Episode: Codable {
  /// How it goes on after its trail.
  struct Search: Codable {
    let seed: UInt64
    var length = 0
    /// Which of the choices its first step takes, if not one by chance.
    var turn: Int?
    /// Whether no run has gone on from the end of its trail before.
    var isFirstVisit = false
    var errand: Errand?
    /// With this, its steps go to shorter versions of its trail.
    var trimming: Trimming?
    /// Whether it stops once that is done, rather than going on by chance.
    var endsWithErrand = false
    /// The index of a move in its trail whose text is changed.
    var variedMove: Int?
    /// Whether each list on its trail is filtered, and has its last row chosen before each move there.
    var narrowsTrail = false
    /// The ids of choices to prefer.
    var favoured: [Int] = []
    /// The ids of the choices that have been tried several times. Any other is preferred.
    var familiar: [Int] = []
    /// The subjects of the fields that tell little.
    var noisyFields: [Int] = []
    /// Whether answers may go wrong during the trail too.
    var disturbsTrail = false
  }

  /// What its worker says as it goes. A step or an answer is told before it happens, in case of a crash.
  enum Event: Codable {
    case step(Value)
    /// The last step could not be done.
    case refusal
    case answer(ScriptedAnswer)
    case failure(FailureCause, message: String)
    case end(Observations)
    /// What came before was only a trial, and the run begins anew.
    case anew
  }

  var trail: Trail
  var search: Search?
  /// Whether a step that cannot be done fails it, rather than being skipped.
  var needsEveryStep = false
  /// Whether its trail is the flow's own steps.
  var isOpening = false
  /// The indices of the rules to check, if not all.
  var rules: [Int]?
  /// The hazards to look out for, if not the scenario's.
  var hazards: [Hazard]?
  /// Whether odd answers are left out.
  var isTame = false
  /// How many actions may follow one another with no rest, if fewer than in a flow.
  var actionLimit: Int?
}

/// A trail whose last move fails.
struct Failure {
  let trail: Trail
  let cause: FailureCause
  let message: String

  var steps: [Value] { trail.dropFirst().map(\.step) }
  var answers: [ScriptedAnswer] { trail.flatMap(\.answers) }
  /// Whether a check or a step of the flow's own has failed, which would fail all the more with steps taken away.
  var isOfTheFlowItself: Bool { cause == .check || cause == .step }
  var hazards: [Hazard] { if case .hazard(let hazard) = cause { [hazard] } else { [] } }
}

typealias EpisodePool = WorkerPool<Episode, Episode.Event>

/// What an episode did.
struct EpisodeResult {
  private(set) var trail = [Move(step: .null)]
  private(set) var failure: Failure?
  private(set) var observations = Observations()

  init(_ outcome: EpisodePool.Outcome) {
    self.init(of: outcome.events)
    if let crash = outcome.crash {
      failure = failure ?? Failure(trail: trail, cause: crash.cause, message: crash.message)
    }
  }

  init(of events: [Episode.Event]) {
    for event in events {
      switch event {
      case .step(let step): trail.append(Move(step: step))
      case .refusal: trail.removeLast()
      case .answer(let answer): trail[trail.count - 1].answers.append(answer)
      case .failure(let cause, let message): failure = Failure(trail: trail, cause: cause, message: message)
      case .end(let observed): observations = observed
      case .anew: self = EpisodeResult(of: [])
      }
    }
  }
}
