/// What a ``MonitorFeature`` remembers, and what references and clients see of it.
public struct MonitorState: Codable, Equatable, Sendable {
  /// A pane's size in cells.
  public struct Room: Codable, Equatable, Sendable {
    static let assumed = Room(columns: 80, lines: 24)

    /// Its width.
    public let columns: Int
    /// Its height.
    public let lines: Int
  }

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
  @Transient var isRunning = false
  @Transient var runsAgain = false
  /// How many runs have been skipped while waiting for the one in flight.
  @Transient var skippedRuns = 0
  /// How many runs in a row have failed, or been critical.
  @Transient var badRuns = 0
  @Transient var room: Room?

  /// The selected record, by column title.
  @Transient var row: Value?
  /// Its position in the listing.
  @Transient var position: Int?
  @Transient var filter = ""
  @Transient var isEditingFilter = false
  @Transient var sort: Listing.Sort?

  var content = Opaque<Content>()
  /// The rows on show. They lag behind `content`, `filter` and `sort` while a long table is being arranged.
  var listing = Opaque<Listing>()
  var chart = Opaque<ChartHistory>()
  /// The servers that have asked to be left alone for a while, if any have.
  var pauses: Opaque<[String: Poll.Pause]>?

  var hasContent: Bool { content.value != nil || output != nil }

  /// One run is skipped whenever another is a little slow, which is not worth a warning.
  var isLate: Bool { skippedRuns > 1 && hasContent }

  mutating func take(_ result: PollResult, _ options: MonitorOptions) -> Effect<MonitorAction> {
    failure = result.failure
    pauses = result.pauses.isEmpty ? nil : Opaque(result.pauses)
    isStale = result.content == nil && hasContent
    hasSucceeded = hasSucceeded || result.failure == nil
    addPoints(of: result, options)
    guard let new = result.content else { return .none }
    (content, output, omittedLines, unit) = (Opaque(new), new.output, new.omittedCount, new.unit ?? unit)
    return rearrange()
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

extension MonitorState: Sampled {
  /// Output that is good, stale and awaited.
  public static var samples: Samples<Self> {
    let good = Self(output: "NAME    USED\nroot    42%\nbackup  87%", history: [3, 5, 4, nil, 8, 13, 9])
    var stale = good
    (stale.failure, stale.isStale) = ("exit status 1: connection refused", true)
    return Samples().including([good, stale, Self(isRunning: true)])
  }
}
