// What a program printed for people.
extension ContentReader {
  func text(of reply: SourceReply) throws(FacetError) -> Content {
    let show = options.namesFields ? .table : options.show
    let excerpt = Excerpt(reply.body, for: show, isCutShort: reply.isCutShort)
    var content: Content
    switch show {
    case .text, .status: return Self.text(excerpt)
    case .table: content = try table(in: excerpt)
    case .gauge, .bars, .chart: content = self.content(of: try textReadings(in: excerpt), shortens: false)
    case .sparkline: content = try series(in: excerpt)
    }
    // The state is sent to clients whole, so it gets only the start of a long table.
    let output = show == .table ? Excerpt(Array(excerpt.text.utf8)).text : excerpt.text
    content.output = options.namesFields && !output.isEmpty ? nil : output
    content.omittedCount += excerpt.omittedLines
    return content
  }

  /// It is one piece, so that a colour lasts from one line to the next, as it does in a terminal.
  static func text(_ excerpt: Excerpt) -> Content {
    let whole = Text(ansi: excerpt.text)
    return Content(body: .text([whole]), output: excerpt.text, omittedCount: excerpt.omittedLines)
  }

  func textReadings(in excerpt: Excerpt) throws(FacetError) -> [Reading] {
    let readings = Reading.lines(of: excerpt.plainText, within: options.max)
    guard readings.allSatisfy({ $0.value == nil }) else { return readings }
    throw readings.compactMap(\.problem).first.map { FacetError(.invalid, $0) } ?? noNumber(in: excerpt)
  }

  private func table(in excerpt: Excerpt) throws(FacetError) -> Content {
    let sheet = Sheet(printed: Array(excerpt.text.utf8), header: options.header ? .found : .none)
    guard 2 * sheet.strayRows.count > sheet.rowCount else { return try content(of: Dataset(sheet)) }
    var content = Self.text(Excerpt(Array(excerpt.text.utf8)))
    content.warnings = sheet.warnings
    return content
  }

  private func series(in excerpt: Excerpt) throws(FacetError) -> Content {
    let series = Series(excerpt.plainText, in: commonUnit)
    if let problem = series.problem { throw FacetError(.invalid, problem) }
    guard let last = series.values.compactMap(\.self).last else { throw noNumber(in: excerpt) }
    let style = options.numberStyle
    let ownUnit = Series(excerpt.plainText).unit?.symbol
    let converted = series.unit?.symbol == ownUnit ? "" : series.unit?.symbol ?? ""
    let text =
      style.unit == nil && style.decimals == nil
      ? series.single?.text ?? NumberStyle.exact(last) + converted
      : style.digits(of: last) + (style.suffix ?? series.unit?.symbol ?? "")
    let latest = Measure(
      label: series.single?.label ?? "", value: last, text: text, level: options.thresholds.level(of: last))
    var content = self.series(series.values, latest: latest, unit: converted)
    content.unit = series.unit?.symbol
    return content
  }

  private func noNumber(in excerpt: Excerpt) -> FacetError {
    let line = Excerpt.lastLine(of: Array(secrets.masking(excerpt.text).utf8))
    return FacetError(.invalid, line.map { "no number in “\($0)”" } ?? "no number: the output is empty")
  }
}
