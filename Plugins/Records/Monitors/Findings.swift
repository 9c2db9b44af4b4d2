/// What the polls of a ``MonitorFeature`` have found so far.
public struct Findings: Codable, Equatable, Sendable {
  /// What only the next poll needs.
  struct Memory: Sendable {
    var reader = ContentReader.Memory()
    var ledger = AlertLedger()
    /// What the last poll has changed in the ledger.
    var news = AlertLedger.News()
    /// The one that the content was read from, so that another like it need not be.
    var reply: SourceReply?
    /// The ``MonitorOptions/origin`` of the history.
    var origin: Value?
  }

  /// The most points of a sparkline with a `window`. With none it has 500.
  static let historyLimit = 10_000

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
  /// Whether an alert has been raised, and has not ended.
  @Transient var isAlerting = false
  /// Whether the content is only the start of a long reply, which is still being read.
  @Transient var isPartial = false
  /// What the source said beside a good reply.
  @Transient var warning: String?

  var content = Opaque<Content>()
  var chart = Opaque<ChartHistory>()
  var memory = Opaque<Memory>()
  /// The servers that have asked to be left alone for a while, if any have.
  var pauses: Opaque<[String: Poll.Pause]>?

  var hasContent: Bool { content.value != nil || output != nil }

  var records: Records? {
    if case .table(let records) = content.value?.body { records } else { nil }
  }

  /// What a feature that is restarted goes on from: its alerts, which are not raised again, and its history.
  var inherited: Findings {
    var kept = memory.value ?? Memory()
    (kept.ledger, kept.reply) = (kept.ledger.inherited, nil)
    return Findings(history: history, unit: unit, isAlerting: isAlerting, chart: chart, memory: Opaque(kept))
  }

  /// The same, unless its history is that of another command or address.
  func continued(under options: MonitorOptions) -> Findings {
    guard let memory = memory.value, memory.origin != options.origin else { return self }
    return Findings(isAlerting: isAlerting, memory: Opaque(Memory(ledger: memory.ledger)))
  }

  /// With the first lines of a table, if there is nothing else to show. Nothing is learnt from them.
  func previewing(_ start: [UInt8], _ options: MonitorOptions, secrets: SecretMask, at time: Date)
    -> Findings?
  {
    guard !hasContent, options.show == .table || options.show == .text, options.format != .json,
      let end = start.prefix(32 << 10).lastIndex(of: .newline)
    else { return nil }
    var reader = ContentReader(options: options, secrets: secrets, now: time)
    var partial = self
    (partial.content, partial.isPartial) = (
      Opaque(try? reader.read(SourceReply(body: Array(start[...end])))), true
    )
    return partial.records == nil ? nil : partial
  }

  mutating func take(_ reply: SourceReply, _ options: MonitorOptions, secrets: SecretMask, at time: Date) {
    var kept = memory.value ?? Memory()
    var reader = ContentReader(
      options: options, secrets: secrets, earlierUnit: unit, memory: kept.reader, now: time)
    var new = Opaque<Content>()
    failure = reply.failure
    if kept.reply?.readsAlike(reply) == true {
      new = content
    } else if failure == nil || reader.showsOneStatus {
      do { new = Opaque(try reader.read(reply)) } catch { failure = error.message }
    } else if !hasSucceeded, !reply.body.isEmpty, !options.show.keepsHistory {
      // With nothing better to keep, what it did print is worth seeing: `diff`, `grep` and `df` fail by design.
      new = Opaque((try? reader.read(reply)).flatMap { $0.output == "" ? nil : $0 })
    }
    (failure, warning) = (failure.map(secrets.masking), reply.warning.map(secrets.masking))
    pauses = reply.pauses.isEmpty ? nil : Opaque(reply.pauses)
    (isStale, hasSucceeded) = (new.value == nil && hasContent, hasSucceeded || failure == nil)
    addPoints(of: new.value, options, at: time)
    if let read = new.value {
      (content, output, omittedLines, unit) = (new, read.output, read.omittedCount, read.unit ?? unit)
      kept.reply = reply
    }
    if let limit = options.alert?.after {
      if let failure {
        kept.news = kept.ledger.note(failure: failure, after: limit)
      } else {
        kept.news = kept.ledger.note(new.value?.roll ?? Roll(), after: limit)
      }
    }
    isAlerting = options.alert.map { kept.ledger.isFiring(after: $0.after) } ?? false
    (kept.reader, kept.origin) = (reader.memory, options.origin)
    memory = Opaque(kept)
  }

  private mutating func addPoints(of content: Content?, _ options: MonitorOptions, at time: Date) {
    let hasOwnTimes = options.hasOwnTimes
    switch (options.show, content?.body) {
    case (.sparkline, .series(let values, _, _)):
      history = (values.count == 1 && !hasOwnTimes ? history : []) + values
    case (.sparkline, _): if !history.isEmpty, !hasOwnTimes { history.append(nil) }
    case (.chart, _) where hasOwnTimes, (.stat, _) where hasOwnTimes:
      chart = Opaque(content?.timeline ?? chart.value)
    case (.chart, let body), (.stat, let body):
      let measures: [Measure] = if case .measures(let measures) = body { measures } else { [] }
      chart = Opaque((chart.value ?? ChartHistory()).adding(measures, at: time, window: options.window))
    default: break
    }
    let runs = options.window.flatMap { window in options.every.map { (window / $0).rounded(.up) + 1 } }
    history = history.suffix(Int(min(runs ?? 500, Double(Self.historyLimit))))
  }
}
