// Whether each record is up.
extension ContentReader {
  mutating func status(of picked: Picked) throws(FacetError) -> Content {
    let verdicts = verdicts(in: picked)
    let marks = try levels(of: picked.value, in: picked)
    let roll = statuses(of: picked, marks: marks)
    var details = picked.columns
    if options.columns == nil {
      let fields = picked.columns
      let shown =
        picked.areChecks
        ? [fields["status"], picked.value, fields["error"]]
        : verdicts.filter { $0.name != "ok" }.map { fields[$0.name] } + [
          isValueAVerdict(in: picked) ? nil : picked.value
        ]
      details = ((picked.keys.count > 1 && options.label == nil ? picked.keys : [picked.label]) + shown)
        .compactMap(\.self).filter { !$0.cells.bytes.isEmpty }
      for index in details.indices { details[index].title = "" }
    }
    let words = Column("verdict", title: "", cells: Cells(texts: roll.levels.lazy.map(\.word)))
    var records = records(showing: [words] + details, picked, levels: marks)
    records.statuses = roll.levels
    var content = Content(body: .table(records), roll: roll)
    if !options.thresholds.isEmpty {
      content.warnings = picked.value?.amounts.problem.map { [$0] } ?? []
    } else if verdicts.isEmpty, !marks.isEmpty {
      content.warnings = [
        "no column tells a status; set 'value' to one of \(picked.data.fields.map(\.name).abridgedList)"
      ]
    }
    return content
  }

  /// Plain text is a table of statuses if it has a column of them, and otherwise says whether the command succeeded.
  mutating func status(of reply: SourceReply) throws(FacetError) -> Content {
    if reply.failure == nil, case let sheet = Sheet(printed: reply.body, header: options.header),
      sheet.titles.count > 1, 2 * sheet.strayRows.count <= sheet.rowCount,
      sheet.titles.contains(where: { Verdict.titles.contains($0.lowercased()) }), sheet.rowCount > 0
    {
      return try content(of: Dataset(sheet))
    }
    // The records below are made up here, and say nothing of the shape of later answers.
    defer { shape = Shape() }
    guard reply.failure == nil, !options.thresholds.isEmpty else {
      let line = Excerpt.lastLine(of: reply.body) ?? ""
      let isBadWord =
        line.allSatisfy(\.isLetter) && reply.body.count <= line.utf8.count + 2
        && Verdict.level(of: line, under: "", isChosen: false) == .critical
      var content = try content(
        of: dataset(of: [["ok": .bool(reply.failure == nil && !isBadWord), "name": .string(line)]]))
      // The line changes from run to run, and names no record.
      content.roll = Roll(levels: content.roll.levels, detail: { _ in line })
      return content
    }
    let readings = try textReadings(in: reply)
    var content = try content(
      of: dataset(of: readings.map { ["name": .string($0.label), "value": .string($0.text)] }))
    content.roll.hasTrueNames = false
    return content
  }

  /// The columns whose words say how a record is.
  func verdicts(in picked: Picked) -> [Column] {
    if isValueAVerdict(in: picked) { return [picked.value ?? picked.data.fields["value"]].compactMap(\.self) }
    let named = picked.data.fields + picked.columns.filter { picked.data.fields[$0.name] == nil }
    return named.filter { picked.areChecks ? $0.name == "ok" : Verdict.titles.contains($0.name.lowercased()) }
      .filter { options.value == nil || $0.name != picked.value?.name }
  }

  /// A record is as bad as the worst that its mark or any column of verdicts says, and with neither it is unknown.
  func statuses(of picked: Picked, marks: [Level]) -> Roll {
    let (verdicts, isChosen) = (verdicts(in: picked), isValueAVerdict(in: picked))
    let wanted = picked.data.fields["desired"] ?? picked.data.fields["replicas"]
    var levels: [Level?] = options.thresholds.isEmpty ? marks.map { _ in nil } : marks
    var causes = [Int?](repeating: nil, count: marks.count)
    for (index, column) in verdicts.enumerated() {
      let title = column.name.lowercased()
      var known: [String: Level?] = [:]
      for row in marks.indices {
        var cell = column.cells.text(at: row)
        if title == "ready" {
          if verdicts.contains(where: { Verdict.isFinished($0.cells.text(at: row)) }) { continue }
          if Int(cell) != nil, let total = wanted.flatMap({ Int($0.cells.text(at: row)) }) {
            cell += "/\(total)"
          }
        }
        let level = known[cell] ?? Verdict.level(of: cell, under: title, isChosen: isChosen)
        if known.count < 1_000 { known[cell] = .some(level) }
        if let level, levels[row].map({ level > $0 }) ?? true { (levels[row], causes[row]) = (level, index) }
      }
    }
    var roll = picked.roll(levels.map { $0 ?? .unknown })
    let errors = picked.areChecks ? picked.data.fields["error"] : nil
    roll.detail = { [causes, levels = roll.levels] row in
      let text =
        (causes[row].map { errors ?? verdicts[$0] } ?? picked.value)?.shownText(at: row).plainText ?? ""
      return text.isEmpty ? levels[row].word : text
    }
    return roll
  }

  private func isValueAVerdict(in picked: Picked) -> Bool {
    options.show == .status && !picked.areChecks && options.thresholds.isEmpty
      && (options.value != nil || picked.data.fields["value"] != nil)
  }
}
