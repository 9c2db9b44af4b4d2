import FacetConfig

/// All that a report shows of one flow. Secrets are masked only as it is written, since a later step may reveal one.
struct Timeline: Sendable {
  /// One piece of news from the process that plays the flow.
  enum Entry: Codable {
    /// It replaces an earlier one with its number.
    case moment(Moment)
    case secrets([String])
  }

  /// The start of the run, a step, or the end.
  struct Moment: Codable {
    /// 0 for the start, then one for each step, and one more for the end.
    let number: Int
    /// The step as it is written, or as much of it as can be shown.
    var step = Value.null
    var viewer: String
    /// In seconds of virtual time.
    var time: Double
    /// False while the step is being played, and so for one that crashed.
    var isOver = false
    var skipped: String?
    /// Absent where the screen is as it was.
    var picture: Picture?
    var pointer: [Double]?
    /// The view states that have changed, cut short.
    var states: Value = [:]
    var changes: [StateChange] = []
    /// Those that have begun, gone on or ended.
    var requests: [RequestLog.Entry] = []
    var log: [String] = []
  }

  private(set) var moments: [Moment] = []
  private(set) var redaction = Redaction()
  /// The name and the line of each step, played or not.
  let steps: [(name: String, line: Int)]
  /// Knows the config's secrets, even if the flow crashed before it could say any.
  let mask: SecretMask

  init(of flow: Flow, _ entries: [Entry]) {
    steps = zip(flow.writtenSteps, flow.steps).map { ($0.stepName, $1.location?.line ?? 0) }
    mask = SecretMask(flow.factory.configuration, environment: flow.factory.environment)
    for entry in entries {
      switch entry {
      case .secrets(let secrets): redaction.add(secrets)
      case .moment(let moment):
        if moments.last?.number == moment.number { moments.removeLast() }
        moments.append(moment)
      }
    }
  }
}

extension Flow {
  /// The items of its `steps`.
  var writtenSteps: [Value] { entries["steps"]?.valueKeepingSpelling.array ?? [] }
}

extension Value {
  /// `press`, for the step `press: enter`.
  var stepName: String { string ?? object?.keys.first { $0 != "only" } ?? "" }
}
