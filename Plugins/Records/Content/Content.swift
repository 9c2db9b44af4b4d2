/// An answer, ready to draw.
struct Content: Sendable {
  enum Body {
    /// Pieces that each end a line.
    case text([Text])
    case table(Records)
    case measures([Measure])
    /// Points for a sparkline, the last of them, and their unit if they were converted to it.
    case series([Double?], latest: Measure, unit: String)
    case record([(name: String, value: Text)])
  }

  var body: Body
  /// The text that it was read from, unless it was read as records that a setting names.
  var output: String?
  /// Lines above a table's header.
  var caption: [Text] = []
  var omittedCount = 0
  /// The unit that later points of a series are converted to.
  var unit: String?
  /// The points of a chart, where the data has times of its own.
  var timeline: ChartHistory?
  var scale = ChartScale()
  /// What may have been misread.
  var warnings: [String] = []
  /// Every record with its level, whether or not it is shown.
  var roll = Roll()

  /// Colours each line, cell or label in which a rule is found. A rule that takes too long ends the colouring.
  mutating func color(by rules: ColorRules) {
    guard !rules.isEmpty else { return }
    var failure: String?
    func color(of text: String) -> Color? {
      guard failure == nil else { return nil }
      do { return try rules.color(of: text) } catch { failure = error.message }
      return nil
    }
    switch body {
    case .text(let pieces): body = .text(pieces.flatMap(\.lines).map { $0.color(color(of: $0.plainText)) })
    case .table(var records):
      // Cells are coloured as they come into view. The first are tried here, where a failure can be told.
      for column in records.columns {
        for row in 0..<min(records.count, 100) { _ = color(of: column.cells.text(at: row)) }
      }
      if failure == nil { records.colors = rules }
      body = .table(records)
    case .measures(var measures):
      for index in measures.indices { measures[index].ruleColor = color(of: measures[index].label) }
      body = .measures(measures)
    case .record(let fields):
      body = .record(fields.map { ($0.name, color(of: $0.value.plainText).map($0.value.color) ?? $0.value) })
    case .series: break
    }
    if let failure { warnings.insert(failure, at: 0) }
  }
}
