// Readings, as gauges, bars, stats, a sparkline or a chart.
extension ContentReader {
  /// The unit that readings are put in, so that those of one run can be compared with those of the next.
  var commonUnit: ScaledUnit? {
    options.numberStyle.scaledUnit
      ?? (options.show.keepsHistory ? earlierUnit.flatMap { ScaledUnit($0[...], as: .duration) } : nil)
  }

  mutating func readings(of picked: Picked) throws(FacetError) -> Content {
    if options.hasOwnTimes { return try timeline(of: picked) }
    guard picked.data.count > 0 else {
      guard options.show != .sparkline else { throw FacetError(.invalid, "no number: there are no records") }
      return Content(body: .measures([]))
    }
    guard let value = picked.value else { throw noNumbers(in: picked) }
    // One record of several numbers, such as {"cpu": 12, "memory": 40}, labels them itself.
    if picked.data.count == 1, options.value == nil, !picked.areChecks,
      case let all = numericColumns(in: picked), all.count > 1
    {
      return try content(
        of: all.map { Self.reading(of: asReadings($0), at: 0, label: $0.title) }, shortens: true)
    }
    let labels = { (row: Int) in picked.label?.cells.text(at: row) ?? "" }
    if value.cells.bytes.first == UInt8(ascii: "[") {
      let pairs = (0..<value.count).flatMap { row in
        (value.cells.value(at: row).array ?? []).map { (labels(row), $0) }
      }
      var column = Column(value.name, cells: Cells(values: pairs.map(\.1)))
      column.settle(declared: nil)
      let spread = asReadings(column)
      return try content(
        of: pairs.indices.map { Self.reading(of: spread, at: $0, label: pairs[$0].0) }, shortens: true)
    }
    let amounts = value.amounts
    if amounts.values.allSatisfy(\.isNaN),
      let row = (0..<value.count).first(where: { !value.cells.range(at: $0).isEmpty })
    {
      throw FacetError(
        .invalid,
        amounts.problem
          ?? "no number in \(value.name): “\(secrets.excerpt(of: value.cells.text(at: row).utf8))”")
    }
    // Every record is judged, but only so many are drawn.
    let levels = try levels(of: value, in: picked)
    let rows =
      options.show == .sparkline
      ? levels.indices.suffix(Findings.historyLimit) : levels.indices.prefix(Excerpt.lineLimit)
    var readings = rows.map { Self.reading(of: value, at: $0, label: labels($0)) }
    if options.thresholds.isEmpty { judge.note(readings) }
    if commonUnit == nil, !options.show.keepsHistory { Reading.unify(&readings, within: options.max) }
    var content = try content(of: readings, levels: Array(levels[rows]), shortens: true)
    guard options.show != .sparkline else { return content }
    content.omittedCount += levels.count - rows.count
    content.warnings += amounts.problem.map { [$0] } ?? []
    content.roll = picked.roll(levels)
    content.roll.detail = { [style = options.numberStyle] in
      style.text(of: value.reading(at: $0, among: amounts), shortens: true)
    }
    return content
  }

  /// Without `levels`, it judges the readings itself.
  mutating func content(of written: [Reading], levels: [Level]? = nil, shortens: Bool) throws(FacetError)
    -> Content
  {
    if levels == nil { judge.note(written) }
    let unit = commonUnit ?? (options.show.keepsHistory ? written.lazy.compactMap(\.unit).first : nil)
    let placed = options.show.keepsHistory ? written : onOneScale(written)
    var measures: [Measure] = []
    for (index, reading) in written.enumerated() {
      let level = if let levels { levels[index] } else { try judge.level(of: reading) }
      var converted = placed[index]
      if let unit { converted.convert(to: unit) }
      measures.append(
        Measure(
          label: reading.label, value: converted.value, total: converted.total,
          text: options.numberStyle.text(of: reading, shortens: shortens), level: level))
    }
    var content: Content
    if options.show == .sparkline {
      guard var last = measures.last(where: { $0.value != nil }) else {
        throw FacetError(.invalid, "no number among the records")
      }
      if measures.count > 1 { last.label = "" }
      content = Content(body: .series(measures.map(\.value), latest: last, unit: ""))
      measures = measures.suffix(1).map { Measure(label: "", text: $0.text, level: $0.level) }
    } else {
      let limit = options.show == .chart && !options.hasOwnTimes ? ChartHistory.lineLimit : Excerpt.lineLimit
      content = Content(
        body: .measures(Array(measures.prefix(limit))), omittedCount: max(0, measures.count - limit))
    }
    content.warnings = Array(written.lazy.compactMap(\.problem).prefix(1))
    (content.unit, content.scale) = (
      unit?.symbol, scale(in: unit, isPercentage: written.first?.text.last == "%")
    )
    content.roll = Roll(measures)
    return content
  }

  /// Puts sizes and times in the unit of the run's first, so that `2s` after `900ms` is no shorter a bar. Their
  /// scale ends at the thresholds or else at 100, or at the largest of them if that is further.
  private func onOneScale(_ written: [Reading]) -> [Reading] {
    var readings = written
    let loose = readings.indices.filter { readings[$0].total == nil }
    for index in loose where readings[index].unit == nil {
      let own = readings[index].symbol
      readings[index].unit = own.isEmpty ? options.numberStyle.scaledUnit : nil
      if own == "m", judge.symbols.joined().contains(where: { ScaledUnit($0[...])?.type == .duration }) {
        readings[index].unit = ScaledUnit("m", as: .duration)
      }
    }
    for rows in Dictionary(grouping: loose, by: { readings[$0].unit?.base }).values {
      guard let own = readings[rows[0]].unit, own.type != .number else { continue }
      let unit = (try? judge.bareUnit(like: own)) ?? own
      for row in rows { readings[row].convert(to: unit) }
      let limits = try? judge.limits(like: own, isPercentage: false)
      let threshold = [limits?.warn, limits?.critical].compactMap(\.self).max().map { $0 / unit.factor }
      let end = rows.compactMap { readings[$0].value }.reduce(threshold ?? 100, max)
      for row in rows { readings[row].total = end }
    }
    return readings
  }

  /// For points that are in `unit`.
  func scale(in unit: ScaledUnit?, isPercentage: Bool = false) -> ChartScale {
    var scale = ChartScale()
    let limits = try? judge.limits(like: unit, isPercentage: options.thresholds.type == .percent)
    (scale.warn, scale.critical) = (
      limits?.warn.map { $0 / (unit?.factor ?? 1) }, limits?.critical.map { $0 / (unit?.factor ?? 1) }
    )
    (scale.min, scale.max, scale.decimals) = (options.min, options.max, options.decimals)
    if let unit, unit.base == "B" || unit.base == "s", options.unit == nil || options.numberStyle.isScaled {
      (scale.kind, scale.factor) = (unit.base == "B" ? .bytes : .seconds, unit.factor)
    } else {
      scale.suffix = options.numberStyle.suffix ?? unit?.symbol ?? (isPercentage ? "%" : "")
    }
    return scale
  }

  static func reading(of column: Column, at row: Int, label: String) -> Reading {
    var reading = column.reading(at: row, among: column.amounts)
    reading.label = label
    return reading
  }
}
