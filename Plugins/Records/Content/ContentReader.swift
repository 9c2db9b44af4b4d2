/// Makes of a reply what the settings ask to see. It does no I/O, and may take long.
struct ContentReader {
  var options: MonitorOptions
  var secrets = SecretMask()
  /// The unit of a series' earlier points.
  var earlierUnit: String?

  /// Whether all that is shown is whether the source answered.
  var showsOneStatus: Bool { options.show == .status && !options.namesFields && options.format == .text }

  func read(_ reply: SourceReply) throws(FacetError) -> Content {
    if let mistake = options.mistakes.min(by: <) {
      throw FacetError(.invalid, "\(mistake.key): \(mistake.value)")
    }
    var content = try uncolored(reply)
    if !options.wrap, case .text(let pieces) = content.body { content.body = .text(pieces.flatMap(\.lines)) }
    content.color(by: try ColorRules(options.colors))
    if let warning = reply.warning { content.warnings.insert(warning, at: 0) }
    content.warnings = content.warnings.map(secrets.masking)
    return content
  }

  private func uncolored(_ reply: SourceReply) throws(FacetError) -> Content {
    if let checks = reply.checks {
      return try content(of: Dataset(records: rows(in: [.array(checks)])), areChecks: true)
    }
    if let sheet = reply.sheet { return try content(of: Dataset(sheet)) }
    if showsOneStatus { return try status(of: reply) }
    if reply.hasNoContent { return Content(body: .text([]), output: "") }
    var reply = reply
    if options.format != .json { reply.body = joinedPages(of: reply) }
    switch options.format {
    case .text: return try text(of: reply)
    case .json:
      let root = try secrets.json(in: reply.body)
      if options.show == .text, !options.namesFields, root.array == nil {
        return Self.text(Excerpt(Array((TextDocument(indentingJSON: root.json)?.text ?? root.json).utf8)))
      }
      let later = try reply.laterPages.map { page throws(FacetError) in try secrets.json(in: page) }
      return try content(of: Dataset(records: rows(in: [root] + later)))
    case .jsonl:
      let lines = try jsonLines(in: reply.body)
      return try content(of: Dataset(records: options.rows == nil ? lines : rows(in: lines)))
    case .csv, .tsv:
      let separator: UInt8? = options.format == .tsv ? .tab : nil
      return try content(
        of: Dataset(
          Sheet(
            separated: reply.body.decodedText(), separator: separator, header: options.header ? .found : .none
          )))
    }
  }

  /// The lines of all pages. A table's header, which each page repeats, is there once.
  private func joinedPages(of reply: SourceReply) -> [UInt8] {
    let newline = UInt8(ascii: "\n")
    let hasHeader = options.header && options.format != .jsonl && !options.showsPlainText
    return reply.laterPages.reduce(into: reply.body) { all, page in
      let first = page.prefix { $0 != newline }
      let isRepeated = hasHeader && first == reply.body.prefix { $0 != newline }
      if let last = all.last, last != newline { all.append(newline) }
      all += page.dropFirst(isRepeated ? first.count + 1 : 0)
    }
  }

  private func status(of reply: SourceReply) throws(FacetError) -> Content {
    let record: Value = [
      "ok": .bool(reply.failure == nil), "name": .string(Excerpt.lastLine(of: reply.body) ?? ""),
    ]
    guard reply.failure == nil, !options.thresholds.isEmpty else {
      return try content(of: Dataset(records: [record]))
    }
    let readings = try textReadings(in: Excerpt(reply.body, for: .gauge))
    return try content(
      of: Dataset(records: readings.map { ["name": .string($0.label), "value": .string($0.text)] }))
  }

  /// A path with no `[]` that leads to a list means that list's elements.
  private func rows(in roots: [Value]) throws(FacetError) -> [Value] {
    let path = try ValuePath(options.rows ?? ".")
    let values = try path.values(in: roots, secrets: secrets)
    return path.isPlural ? values : values.flatMap { $0.array ?? ($0 == .null ? [] : [$0]) }
  }

  private func jsonLines(in bytes: [UInt8]) throws(FacetError) -> [Value] {
    var values: [Value] = []
    for (number, line) in zip(
      1..., bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false))
    where line.contains(where: { $0 > UInt8(ascii: " ") }) {
      do { values.append(try secrets.json(in: line)) } catch {
        throw FacetError(.invalid, "line \(number) is \(error.message)")
      }
    }
    return values
  }

  /// The unit that readings are put in, so that those of one run can be compared with those of the next.
  var commonUnit: ScaledUnit? {
    let isSeries = options.show == .sparkline || options.show == .chart
    return options.numberStyle.scaledUnit ?? (isSeries ? earlierUnit.flatMap { ScaledUnit($0[...]) } : nil)
  }

  func measure(_ reading: Reading, shortens: Bool) -> Measure {
    Measure(
      label: reading.label, value: reading.value, total: reading.total,
      text: options.numberStyle.text(of: reading, shortens: shortens),
      level: options.thresholds.level(of: reading.value))
  }

  /// Gauges, bars, or the newest points of a chart.
  func content(of readings: [Reading], shortens: Bool) -> Content {
    var readings = readings
    let unit =
      commonUnit
      ?? (options.show == .chart
        ? readings.lazy.compactMap { $0.unitSymbol.flatMap { ScaledUnit($0[...]) } }.first : nil)
    if let unit { for index in readings.indices { readings[index].convert(to: unit) } }
    let measures = readings.map { measure($0, shortens: shortens) }
    let limit = options.show == .chart ? ChartHistory.lineLimit : Excerpt.lineLimit
    return Content(
      body: .measures(Array(measures.prefix(limit))), omittedCount: max(0, measures.count - limit),
      unit: unit?.symbol,
      warnings: Array(readings.lazy.compactMap(\.problem).prefix(1)),
      troubles: measures.filter { $0.level == .critical }.map(\.summary))
  }

  func series(_ values: [Double?], latest: Measure, unit: String = "") -> Content {
    Content(
      body: .series(values, latest: latest, unit: unit),
      troubles: latest.level == .critical ? [latest.summary] : [])
  }
}
