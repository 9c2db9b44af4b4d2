// Records, as a table, statuses or one record.
extension ContentReader {
  mutating func content(of data: Dataset, areChecks: Bool = false) throws(FacetError) -> Content {
    var picked = try pick(from: data, areChecks: areChecks)
    let isOneValueEach =
      options.key == nil && options.columns == nil
      && (options.value != nil || data.fields.map(\.name) == ["value"])
    if !areChecks { try holdToShape(picked) }
    var content: Content
    switch options.show {
    case .status: content = try status(of: picked)
    case .text where isOneValueEach:
      picked.value = picked.value ?? asReadings(picked.columns[0])
      content = try lines(of: picked)
    case .text, .table: content = try table(of: picked)
    case .record: content = try record(of: picked)
    case .gauge, .bars, .chart, .stat, .sparkline: content = try readings(of: picked)
    }
    if areChecks, options.show != .status { try noteFailedChecks(in: picked, &content) }
    content.caption = data.sheet.caption
    content.warnings += picked.warnings + data.sheet.warnings
    return content
  }

  /// The level of each record's value. A total is not judged.
  mutating func levels(of column: Column?, in picked: Picked) throws(FacetError) -> [Level] {
    guard !options.thresholds.isEmpty, picked.data.count > 0 else {
      return [Level](repeating: .normal, count: picked.data.count)
    }
    guard let column else { throw noNumbers(in: picked) }
    let amounts = column.amounts
    let samples = amounts.rowsOfUnits.map { column.reading(at: $0, among: amounts) }
    judge.note(samples)
    let isPercentage = column.type == .percent
    let limits =
      if let unit = column.style?.scaledUnit {
        try options.thresholds.limits(in: unit, isPercentage: isPercentage)
      } else {
        try judge.limits(
          like: samples.lazy.compactMap(\.unit).first ?? column.type.baseUnit
            ?? (samples.isEmpty && column.type == .number ? options.thresholds.unit : nil),
          isPercentage: isPercentage)
      }
    var levels = amounts.values.map { limits.level(of: $0.isNaN ? nil : $0) }
    for row in picked.data.sheet.totalRows { levels[row] = .normal }
    return levels
  }

  func noNumbers(in picked: Picked) -> FacetError {
    FacetError(
      .invalid,
      "no column holds numbers; set 'value' to one of \(picked.data.fields.map(\.name).abridgedList)")
  }

  private mutating func table(of picked: Picked) throws(FacetError) -> Content {
    let levels = try levels(of: picked.value, in: picked)
    var content = Content(body: .table(records(showing: picked.columns, picked, levels: levels)))
    content.warnings = picked.value?.amounts.problem.map { [$0] } ?? []
    content.roll = picked.roll(levels)
    guard options.alert != nil, options.critical == nil, !picked.areChecks else { return content }
    // With no threshold to reach, it is the statuses that an alert is about.
    if shape.verdicts.isEmpty, !levels.isEmpty {
      content.warnings.append("no row can raise the alert; set 'critical', or 'show: status' with 'value'")
    } else {
      content.roll = statuses(of: picked, marks: levels)
    }
    return content
  }

  private mutating func record(of picked: Picked) throws(FacetError) -> Content {
    var content = try table(of: picked)
    guard case .table(let records) = content.body, records.count > 0 else { return content }
    let cells = records.shownCells(at: 0, isStale: false)
    content.body = .record(
      records.columns.enumerated().map { index, column in
        // A table cuts a cell to one line, where a record has room for all of it.
        let text = column.cells.text(at: 0)
        return (
          column.name,
          text.utf8.count > 1_000 || text.contains(where: \.isNewline) ? Text(text) : cells[index]
        )
      })
    if records.count > 1 { content.warnings.append("This is the first of \(records.count) records.") }
    return content
  }

  private mutating func lines(of picked: Picked) throws(FacetError) -> Content {
    let levels = try levels(of: picked.value, in: picked)
    let label = options.label == nil ? nil : picked.label
    let lines = levels.indices.prefix(Excerpt.lineLimit).map { row in
      let text = picked.value.map {
        $0.style == nil ? $0.cells.text(at: row) : $0.shownText(at: row).plainText
      }
      let measure = Measure(label: label?.cells.text(at: row) ?? "", text: text ?? "", level: levels[row])
      return Text(measure.summary + measure.level.mark).color(measure.level.color)
    }
    var content = Content(body: .text(lines), omittedCount: levels.count - lines.count)
    content.roll = picked.roll(levels)
    return content
  }

  /// An address that failed is a trouble however the checks are shown.
  private mutating func noteFailedChecks(in picked: Picked, _ content: inout Content) throws(FacetError) {
    guard let verdicts = picked.data.fields["ok"]?.cells, let errors = picked.data.fields["error"]?.cells
    else { return }
    let own = picked.roll(try levels(of: picked.value, in: picked))
    let hasFailed = own.levels.indices.map { verdicts.value(at: $0) != true }
    content.roll = picked.roll(zip(hasFailed, own.levels).map { $0 ? .critical : $1 })
    content.roll.detail = { hasFailed[$0] ? errors.text(at: $0) : own.detail($0) }
  }

  func records(showing columns: [Column], _ picked: Picked, levels: [Level]) -> Records {
    let columns = columns.map { column in
      guard var value = picked.value, value.name == column.name,
        options.show != .status || !options.thresholds.isEmpty || picked.areChecks
      else { return column }
      value.title = column.title
      return value
    }
    var records = Records(
      count: picked.data.count, columns: columns, fields: picked.columns, keys: picked.keys)
    records.marks = picked.value.map { Records.Marks(column: $0.name, levels: levels) }
    (records.strayRows, records.showsNull) = (picked.data.sheet.strayRows, picked.data.showsNull)
    records.isFromJSON = picked.data.isJSON
    return records
  }
}
