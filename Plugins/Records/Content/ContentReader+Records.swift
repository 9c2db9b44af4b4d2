// Records, as a table, statuses or one record.
extension ContentReader {
  mutating func content(of data: Dataset, areChecks: Bool = false) throws(FacetError) -> Content {
    var picked = try pick(from: data, areChecks: areChecks)
    let isOneValueEach =
      options.key == nil && options.columns == nil
      && (options.value != nil || data.fields.map(\.name) == ["value"])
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
    if areChecks, options.show != .status { noteFailedChecks(in: picked, &content) }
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
    if let first = amounts.values.firstIndex(where: { !$0.isNaN && $0 != 0 }) {
      judge.note(column.reading(at: first, among: amounts))
    }
    let limits = try options.thresholds.limits(in: column.style?.scaledUnit ?? judge.unit(for: column.type))
    var levels = amounts.values.map { limits.level(of: $0.isNaN ? nil : $0) }
    for row in picked.data.sheet.totalRows { levels[row] = .normal }
    return levels
  }

  func noNumbers(in picked: Picked) -> FacetError {
    FacetError(
      .invalid,
      "no column holds numbers; set 'value' to one of \(picked.data.fields.map(\.name).abridgedList)")
  }

  /// Lists what an alert needs. `detail` is what is said of a critical record, after its name.
  func noteTroubles(_ levels: [Level], in picked: Picked, _ content: inout Content, detail: (Int) -> String?)
  {
    guard options.alert != nil else { return }
    content.troubles = levels.indices.filter { levels[$0] >= .unknown }.map { row in
      let key = picked.key(at: row)
      return Trouble(
        key: key,
        summary: detail(row).map {
          [key, String($0.prefix(200))].filter { !$0.isEmpty }.joined(separator: ": ")
        })
    }
    content.keys = { Set(levels.indices.map(picked.key)) }
  }

  private mutating func table(of picked: Picked) throws(FacetError) -> Content {
    let levels = try levels(of: picked.value, in: picked)
    var content = Content(body: .table(records(showing: picked.columns, picked, levels: levels)))
    content.warnings = picked.value?.amounts.problem.map { [$0] } ?? []
    noteTroubles(levels, in: picked, &content) {
      levels[$0] == .critical ? picked.value?.shownText(at: $0).plainText : nil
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

  /// A record is as bad as the worst that its value or any column of verdicts says, and with neither it is unknown.
  private mutating func status(of picked: Picked) throws(FacetError) -> Content {
    let judgesValue = !options.thresholds.isEmpty
    let isChosen =
      !picked.areChecks && !judgesValue && (options.value != nil || picked.data.fields["value"] != nil)
    let named = picked.data.fields + picked.columns.filter { picked.data.fields[$0.name] == nil }
    let verdicts =
      isChosen
      ? [picked.value ?? picked.data.fields["value"]].compactMap(\.self)
      : named.filter { picked.areChecks ? $0.name == "ok" : Verdict.titles.contains($0.name.lowercased()) }
        .filter { options.value == nil || $0.name != picked.value?.name }
    let marks = try levels(of: picked.value, in: picked)
    var levels = verdicts.isEmpty && !judgesValue ? marks.map { _ in Level.unknown } : marks
    var worst = [Int?](repeating: nil, count: levels.count)
    for (index, column) in verdicts.enumerated() {
      var known: [String: Level] = [:]
      for row in levels.indices {
        let cell = column.cells.text(at: row)
        // Beside other evidence, a field that a record lacks says nothing.
        if cell.isEmpty, judgesValue || verdicts.contains(where: { !$0.cells.range(at: row).isEmpty }) {
          continue
        }
        let level =
          known[cell] ?? Verdict.level(of: cell, under: column.name.lowercased(), isChosen: isChosen)
        if known.count < 1_000 { known[cell] = level }
        if level > levels[row] { (levels[row], worst[row]) = (level, index) }
      }
    }

    var details = picked.columns
    if options.columns == nil {
      let fields = picked.columns
      let shown =
        picked.areChecks
        ? [fields["status"], picked.value, fields["error"]]
        : verdicts.filter { $0.name != "ok" }.map { fields[$0.name] } + [isChosen ? nil : picked.value]
      details = ((picked.keys.count > 1 && options.label == nil ? picked.keys : [picked.label]) + shown)
        .compactMap(\.self).filter { !$0.cells.bytes.isEmpty }
      for index in details.indices { details[index].title = "" }
    }
    let words = Column("verdict", title: "", cells: Cells(texts: levels.lazy.map(\.word)))
    var records = records(showing: [words] + details, picked, levels: marks)
    records.statuses = levels
    var content = Content(
      body: .table(records), warnings: judgesValue ? picked.value?.amounts.problem.map { [$0] } ?? [] : [])
    if verdicts.isEmpty, !judgesValue, !levels.isEmpty {
      content.warnings = [
        "no column tells a status; set 'value' to one of \(picked.data.fields.map(\.name).abridgedList)"
      ]
    }
    let errors = picked.areChecks ? picked.data.fields["error"] : nil
    noteTroubles(levels, in: picked, &content) { row in
      let cause = worst[row].map { errors ?? verdicts[$0] } ?? picked.value
      return cause.map { $0.shownText(at: row).plainText }.flatMap { $0.isEmpty ? nil : $0 }
        ?? levels[row].word
    }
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
    noteTroubles(levels, in: picked, &content) {
      levels[$0] == .critical ? picked.value?.shownText(at: $0).plainText : nil
    }
    return content
  }

  /// An address that failed is a trouble however the checks are shown.
  private func noteFailedChecks(in picked: Picked, _ content: inout Content) {
    guard let verdicts = picked.data.fields["ok"]?.cells, let errors = picked.data.fields["error"]?.cells
    else { return }
    var failed = content
    let levels = (0..<verdicts.count).map { verdicts.value(at: $0) == true ? Level.normal : .critical }
    noteTroubles(levels, in: picked, &failed) { errors.text(at: $0) }
    content.troubles = failed.troubles + content.troubles
    content.keys = { [own = content.keys, all = failed.keys] in own().union(all()) }
  }

  private func records(showing columns: [Column], _ picked: Picked, levels: [Level]) -> Records {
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
    return records
  }
}
