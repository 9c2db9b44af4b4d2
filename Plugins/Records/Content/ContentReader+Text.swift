// What a program printed for people.
extension ContentReader {
  mutating func text(of reply: SourceReply) throws(FacetError) -> Content {
    let show =
      options.namesFields || options.show == .record || options.show == .status ? .table : options.show
    let excerpt = Excerpt(reply.body, for: show, isCutShort: reply.isCutShort)
    var content: Content
    switch show {
    case .text, .status:
      content = Self.text(excerpt)
      guard !options.thresholds.isEmpty else { return content }
      let judged = try self.content(of: textReadings(in: reply), shortens: false)
      content.roll = judged.roll
      content.warnings =
        judged.roll.levels.firstIndex(of: .critical).map {
          [judged.roll.summary(at: $0) + Level.critical.mark]
        } ?? []
      return content
    case .table, .record: content = try table(in: reply)
    case .gauge, .bars, .chart, .stat:
      content = try self.content(of: textReadings(in: reply), shortens: false)
    case .sparkline: content = try series(in: excerpt)
    }
    // The state is sent to clients whole, so it gets only the start of a long output.
    content.output = options.namesFields && !excerpt.text.isEmpty ? nil : excerpt.text
    return content
  }

  /// It is one piece, so that a colour lasts from one line to the next, as it does in a terminal.
  static func text(_ excerpt: Excerpt) -> Content {
    let whole = Text(ansi: excerpt.text)
    return Content(body: .text([whole]), output: excerpt.text, omittedCount: excerpt.omittedLines)
  }

  /// Those of every line, however many are shown.
  mutating func textReadings(in reply: SourceReply) throws(FacetError) -> [Reading] {
    let readings = Reading.lines(
      of: String(strippingANSI: reply.wholeLines), within: options.max, decimal: options.decimal,
      labels: labels)
    guard readings.allSatisfy({ $0.value == nil }) else {
      if options.alert != nil { labels = Set(readings.map(\.label)) }
      return readings
    }
    throw readings.compactMap(\.problem).first.map { FacetError(.invalid, $0) }
      ?? noNumber(in: Excerpt(reply.body))
  }

  private mutating func table(in reply: SourceReply) throws(FacetError) -> Content {
    let sheet = Sheet(printed: reply.wholeLines, header: options.header)
    guard 2 * sheet.strayRows.count > sheet.rowCount else { return try content(of: Dataset(sheet)) }
    guard options.thresholds.isEmpty, !watchesRecords, options.show == .table || options.show == .text else {
      throw FacetError(.invalid, sheet.warnings.first ?? "the lines do not make a table")
    }
    var content = Self.text(Excerpt(reply.body))
    content.warnings = sheet.warnings
    return content
  }

  private mutating func series(in excerpt: Excerpt) throws(FacetError) -> Content {
    let series = Series(excerpt.plainText, in: commonUnit, decimal: options.decimal)
    if let problem = series.problem { throw FacetError(.invalid, problem) }
    guard let last = series.values.compactMap(\.self).last else { throw noNumber(in: excerpt) }
    let ownUnit = Series(excerpt.plainText).unit?.symbol
    let converted = series.unit?.symbol == ownUnit ? "" : series.unit?.symbol ?? ""
    var reading = Reading(
      value: last, text: series.single?.text ?? NumberStyle.exact(last) + converted, unit: series.unit,
      symbol: series.unit?.symbol ?? series.single?.symbol ?? "")
    judge.note([reading])
    let text = options.numberStyle.text(of: reading)
    let latest = Measure(
      label: series.single?.label ?? "", value: last, text: text, level: try judge.level(of: reading))
    var content = Content(
      body: .series(series.values, latest: latest, unit: converted), unit: series.unit?.symbol)
    reading.value = series.values.last ?? nil
    content.roll = Roll([
      Measure(
        label: latest.label, text: reading.value == nil ? "" : text, level: try judge.level(of: reading))
    ])
    return content
  }

  private func noNumber(in excerpt: Excerpt) -> FacetError {
    let line = Excerpt.lastLine(of: Array(secrets.masking(excerpt.text).utf8))
    return FacetError(.invalid, line.map { "no number in “\($0)”" } ?? "no number: the output is empty")
  }
}
