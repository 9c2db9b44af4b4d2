// Records as a table, plain or of statuses.
extension ContentReader {
  private static let goodWords: Set = [
    "true", "yes", "ok", "up", "pass", "healthy", "ready", "running", "active", "online", "success",
  ]

  func table(of data: Dataset, _ picked: Picked, areChecks: Bool) -> Content {
    var columns = picked.columns
    for index in columns.indices {
      columns[index].isKnownNumeric = columns[index].isNumeric
      for row in data.strayRows { columns[index].styled[row] = columns[index].cell(at: row).color(.warning) }
    }
    let isStyled = !options.thresholds.isEmpty || options.unit != nil || options.decimals != nil || areChecks
    let (measures, problem) = isStyled ? measures(picked, areChecks: areChecks) : ([], nil)
    if isStyled, let index = columns.firstIndex(where: { $0.name == picked.value?.name }) {
      columns[index].show(measures)
    }
    return Content(
      body: .table(records(count: data.count, showing: columns, picked)),
      warnings: problem.map { [$0] } ?? [],
      troubles: measures.filter { $0.level == .critical }.map(\.summary))
  }

  /// A record is down if its `ok` is false. Else the thresholds judge its value, or with none its very word does.
  func status(of data: Dataset, _ picked: Picked, areChecks: Bool) -> Content {
    let (measures, problem) = measures(picked, areChecks: areChecks)
    let verdicts = (options.value == nil || areChecks ? data.field(named: "ok") : nil)
    let judged =
      verdicts
      ?? (options.thresholds.isEmpty
        ? (options.value == nil ? data.field(named: "status") : nil) ?? picked.value : nil)
    let levels = (0..<data.count).map { row -> Level in
      if let judged, !Self.isGood(judged.values[row]) { return .critical }
      return measures.isEmpty
        ? .normal : judged == nil && measures[row].value == nil ? .critical : measures[row].level
    }
    var state = Column("state", title: "", values: levels.map { .string($0.word) })
    for (row, level) in levels.enumerated() {
      state.styled[row] = Text(level.word).bold().color(level.color ?? .success)
    }

    var details = picked.columns
    if options.columns == nil {
      let shown =
        areChecks
        ? [data.field(named: "status"), picked.value, data.field(named: "error")]
        : [verdicts == nil ? judged ?? picked.value : nil]
      details = ([picked.label] + shown).compactMap(\.self).filter {
        $0.values.contains { !$0.cellText.isEmpty }
      }
      for index in details.indices { details[index].title = "" }
    }
    for index in details.indices {
      details[index].isKnownNumeric = details[index].isNumeric
      if details[index].name == picked.value?.name { details[index].show(measures) }
    }
    return Content(
      body: .table(records(count: data.count, showing: [state] + details, picked)),
      warnings: problem.map { [$0] } ?? [],
      troubles: levels.indices.filter { levels[$0] == .critical }.map { row in
        [picked.label, judged ?? picked.value].compactMap { $0?.values[row].cellText }.joined(separator: ": ")
      })
  }

  private static func isGood(_ value: Value) -> Bool {
    Double(value.cellText).map { $0 > 0 } ?? goodWords.contains(value.cellText.lowercased())
  }

  private func records(count: Int, showing columns: [Column], _ picked: Picked) -> Records {
    Records(count: count, columns: columns, fields: picked.columns, key: picked.key)
  }
}
