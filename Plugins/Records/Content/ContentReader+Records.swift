// Records, of which the settings name the parts.
extension ContentReader {
  /// The columns that the settings name.
  struct Picked {
    var columns: [Column]
    var key: Column?
    var label: Column?
    var value: Column?
    var warnings: [String] = []
  }

  /// `areChecks` says that the records are those of ``SourceReply/checks``.
  func content(of data: Dataset, areChecks: Bool = false) throws(FacetError) -> Content {
    let picked = try pick(from: data, areChecks: areChecks)
    let isOneValueEach =
      options.key == nil && options.columns == nil
      && (options.value != nil || data.fields.map(\.name) == ["value"])
    var content: Content
    switch options.show {
    case .status: content = status(of: data, picked, areChecks: areChecks)
    case .text where isOneValueEach:
      content = lines(of: picked.value ?? data.fields[0], picked)
    case .text, .table: content = table(of: data, picked, areChecks: areChecks)
    case .gauge, .bars, .chart: content = self.content(of: try readings(in: data, picked), shortens: true)
    case .sparkline:
      let readings = try readings(in: data, picked)
      guard var last = readings.last(where: { $0.value != nil }) else {
        throw FacetError(.invalid, "no number: there are no records")
      }
      if readings.count > 1 { last.label = "" }
      content = series(readings.map(\.value), latest: measure(last, shortens: true))
      content.unit = last.unitSymbol
    }
    content.caption = data.caption
    content.warnings += picked.warnings + data.warnings
    return content
  }

  private func pick(from data: Dataset, areChecks: Bool) throws(FacetError) -> Picked {
    var picked = Picked(columns: options.columns == nil ? data.fields : [])
    for (title, source) in options.columnSources {
      // A field that only some records have may be in none for now, and the other columns are still worth seeing.
      var column = Column(title, values: Array(repeating: .null, count: data.count))
      do { column = try data.column(source, secrets: secrets) } catch {
        picked.warnings.append(error.message)
      }
      (column.name, column.title) = (title, title)
      picked.columns.append(column)
    }
    let columns = picked.columns
    func column(_ source: String?) throws(FacetError) -> Column? {
      guard let source else { return nil }
      let title = options.columnSources.first { $0.source == source }?.title
      if let shown = columns.first(where: { $0.name == source }) ?? columns.first(where: { $0.name == title })
      {
        return shown
      }
      return try data.column(source, secrets: secrets)
    }
    picked.key = try column(options.key)
    let latency = areChecks ? data.field(named: "latency") : nil
    let value =
      try column(options.value) ?? latency
      ?? columns.first { $0.name != options.label && $0.name != options.key && $0.hasReadings }
    picked.label =
      try column(options.label) ?? picked.key ?? data.field(named: "name")
      ?? columns.first { $0.name != value?.name && !$0.hasReadings }
    picked.value = value
    return picked
  }

  private func readings(in data: Dataset, _ picked: Picked) throws(FacetError) -> [Reading] {
    guard data.count > 0 else { return [] }
    guard let value = picked.value else {
      throw FacetError(
        .invalid, "no column holds numbers; set 'value' to one of \(data.fields.map(\.name).abridgedList)")
    }
    var pairs = zip(picked.label?.texts ?? value.values.map { _ in "" }, value.values).flatMap {
      label, value in
      (value.array ?? [value]).map { (label: label, text: $0.cellText) }
    }
    // One record of several numbers, such as {"cpu": 12, "memory": 40}, labels them itself.
    if data.count == 1, options.value == nil, data.field(named: "ok") == nil,
      case let numeric = picked.columns.filter(\.hasReadings), numeric.count > 1
    {
      pairs = numeric.map { ($0.title, $0.values[0].cellText) }
    }
    var readings = Reading.cells(pairs.map(\.text), in: commonUnit)
    for index in readings.indices { readings[index].label = pairs[index].label }
    guard readings.allSatisfy({ $0.value == nil }), let word = readings.first(where: { !$0.text.isEmpty })
    else { return readings }
    throw FacetError(
      .invalid, word.problem ?? "no number in \(value.name): “\(secrets.excerpt(of: word.text.utf8))”")
  }

  /// The value of each record, with its label and level.
  func measures(_ picked: Picked, areChecks: Bool) -> (all: [Measure], problem: String?) {
    guard let column = picked.value else { return ([], nil) }
    var reader = self
    if areChecks, column.name == "latency" { reader.options.unit = options.unit ?? "ms" }
    let readings = Reading.cells(column.texts, in: options.numberStyle.scaledUnit)
    var measures = readings.map { reader.measure($0, shortens: false) }
    for index in measures.indices { measures[index].label = picked.label?.values[index].cellText ?? "" }
    return (measures, readings.lazy.compactMap(\.problem).first)
  }

  private func lines(of column: Column, _ picked: Picked) -> Content {
    var picked = picked
    (picked.value, picked.label) = (column, options.label == nil ? nil : picked.label)
    let measures = measures(picked, areChecks: false).all
    return Content(
      body: .text(
        measures.prefix(Excerpt.lineLimit).map { Text($0.summary + $0.level.mark).color($0.level.color) }),
      omittedCount: max(0, measures.count - Excerpt.lineLimit),
      troubles: measures.filter { $0.level == .critical }.map(\.summary))
  }
}
