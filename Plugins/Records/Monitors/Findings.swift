/// What the polls of a ``MonitorFeature`` have found so far.
public struct Findings: Codable, Equatable, Sendable {
  private static let historyLimit = 500

  /// Text that is shown, with its escape sequences. It is `nil` until a run has given some, and for records.
  var output: String?
  /// How many lines or readings at the end were left out.
  var omittedLines = 0
  /// The points of a sparkline. A run that failed leaves a gap.
  var history: [Double?] = []
  /// The unit of the points, if it is one that others convert to.
  var unit: String?
  /// Why the last run failed, if it did.
  var failure: String?
  /// Whether the content is that of an earlier run than the last.
  var isStale = false
  var hasSucceeded = false
  /// How many runs in a row have failed, or been critical.
  @Transient var badRuns = 0
  /// What was wrong in the last run.
  @Transient var troubles: [String] = []

  var content = Opaque<Content>()
  var chart = Opaque<ChartHistory>()
  /// The servers that have asked to be left alone for a while, if any have.
  var pauses: Opaque<[String: Poll.Pause]>?

  var hasContent: Bool { content.value != nil || output != nil }

  var records: Records? {
    if case .table(let records) = content.value?.body { records } else { nil }
  }

  mutating func take(_ result: PollResult, _ options: MonitorOptions) {
    (failure, troubles) = (result.failure, result.troubles)
    badRuns = troubles.isEmpty ? 0 : badRuns + 1
    pauses = result.pauses.isEmpty ? nil : Opaque(result.pauses)
    isStale = result.content == nil && hasContent
    hasSucceeded = hasSucceeded || result.failure == nil
    addPoints(of: result, options)
    guard let new = result.content else { return }
    (content, output, omittedLines, unit) = (Opaque(new), new.output, new.omittedCount, new.unit ?? unit)
  }

  private mutating func addPoints(of result: PollResult, _ options: MonitorOptions) {
    switch (options.show, result.content?.body) {
    case (.sparkline, .series(let values, _, _)): history = (values.count == 1 ? history : []) + values
    case (.sparkline, _): if !history.isEmpty { history.append(nil) }
    case (.chart, let body):
      let measures: [Measure] = if case .measures(let measures) = body { measures } else { [] }
      chart = Opaque(
        (chart.value ?? ChartHistory()).adding(measures, at: result.time, window: options.window))
    default: break
    }
    let runs = options.window.flatMap { window in options.every.map { (window / $0).rounded(.up) + 1 } }
    history = history.suffix(Int(min(runs ?? .infinity, Double(Self.historyLimit))))
  }
}
