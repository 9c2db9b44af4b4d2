// Data that has times of its own.
extension ContentReader {
  /// The points of one line, as rows of two columns.
  private struct Line {
    let label: String
    let values: Column
    var rows: [Int] = []
  }

  /// Each line is judged by its latest point.
  mutating func timeline(of picked: Picked) throws(FacetError) -> Content {
    var (times, lines) = try options.points == nil ? linesByLabel(picked) : linesOfPairs(picked)
    times.declare(.time, bareUnit: nil)
    let moments = times.amounts
    let untimed = moments.values.indices.filter { moments[$0] == nil }
    let doubt =
      moments.problem
      ?? untimed.first.map {
        "no time in \(times.name): “\(secrets.excerpt(of: times.cells.text(at: $0).utf8))”"
      }
    if let doubt, untimed.count == times.count { throw FacetError(.invalid, doubt) }
    for index in lines.indices {
      lines[index].rows = lines[index].rows.filter { moments[$0] != nil }.sorted {
        moments.values[$0] < moments.values[$1]
      }
    }
    lines.removeAll(where: \.rows.isEmpty)
    let latest = lines.map { Self.reading(of: $0.values, at: $0.rows[$0.rows.count - 1], label: $0.label) }
    var content = try content(of: latest, shortens: true)
    let unit = content.unit.flatMap { ScaledUnit($0[...], as: .duration) }
    func points(of line: Line) -> [(time: Date, value: Double?)] {
      let amounts = line.values.amounts
      return line.rows.map {
        (Date(timeIntervalSince1970: moments.values[$0]), amounts[$0].map { $0 / (unit?.factor ?? 1) })
      }
    }
    switch content.body {
    case .measures(var measures):
      let timeline = ChartHistory(series: zip(measures, lines).map { ($0, points(of: $1)) })
      // The last point of a series that has ended says nothing of the present. As a warning, it leaves alerts as they are.
      for index in measures.indices where timeline.lines[index].hasEnded { measures[index].level = .warning }
      (content.timeline, content.roll) = (timeline, Roll(measures))
      content.roll.hasTrueNames = picked.hasTrueNames
    case .series(_, let last, let unit):
      content.body = .series(lines.suffix(1).flatMap(points).map(\.value), latest: last, unit: unit)
    default: break
    }
    content.warnings += [doubt, lines.first?.values.amounts.problem].compactMap(\.self)
    return content
  }

  /// For `time`: a line for each label, and with no `value` for each column of numbers.
  private mutating func linesByLabel(_ picked: Picked) throws(FacetError) -> (Column, [Line]) {
    let times = try column(options.time ?? "", in: picked)
    guard picked.data.count > 0 else { return (times, []) }
    let columns =
      options.value == nil
      ? numericColumns(in: picked).filter { $0.name != times.name }.map { asReadings($0) }
      : [picked.value].compactMap(\.self)
    guard !columns.isEmpty else { throw noNumbers(in: picked) }
    let labels = picked.label?.name == times.name ? nil : picked.label
    var groups: [(label: String, rows: [Int])] = []
    var positions: [String: Int] = [:]
    for row in 0..<picked.data.count {
      let label = labels?.cells.text(at: row) ?? ""
      if positions[label] == nil {
        positions[label] = groups.count
        groups.append((label, []))
      }
      groups[positions[label] ?? 0].rows.append(row)
    }
    let lines = groups.flatMap { label, rows in
      columns.map { column in
        let parts = [label, columns.count > 1 || label.isEmpty ? column.title : ""].filter { !$0.isEmpty }
        return Line(label: parts.joined(separator: " "), values: column, rows: rows)
      }
    }
    return (times, lines)
  }

  /// For `points`: a line for each record.
  private mutating func linesOfPairs(_ picked: Picked) throws(FacetError) -> (Column, [Line]) {
    let lists = try picked.data.column(options.points ?? "")
    var (times, values, ranges) = (Cells(), Cells(), [Range<Int>]())
    for row in 0..<lists.count {
      let (start, list) = (times.count, lists.cells.value(at: row))
      for pair in list.array ?? (list == .null ? [] : [list]) {
        guard let parts = pair.array, parts.count == 2 else {
          throw FacetError(
            .invalid,
            "'points' must lead to [time, value] pairs, not “\(secrets.excerpt(of: pair.json.utf8))”")
        }
        times.append(parts[0])
        values.append(parts[1])
      }
      ranges.append(start..<times.count)
    }
    var column = Column(lists.name, cells: values)
    column.settle(declared: nil, .init(decimal: options.decimal ?? .point))
    column = asReadings(column)
    let labels = picked.label?.name == lists.name ? nil : picked.label
    let lines = ranges.enumerated().map { row, range in
      Line(
        label: labels.map { Self.label($0.cells.value(at: row)) } ?? "", values: column, rows: Array(range))
    }
    return (Column(lists.name, cells: times), lines)
  }

  /// An object, such as the labels of a Prometheus series, reads as `job=node, mode=idle`.
  private static func label(_ value: Value) -> String {
    value.object?.map { "\($0.key)=\($0.value.cellText)" }.joined(separator: ", ") ?? value.cellText
  }
}
