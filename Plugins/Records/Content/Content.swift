/// An answer, ready to draw.
struct Content: Sendable {
  enum Body {
    /// Pieces that each end a line.
    case text([Text])
    case table(Records)
    case measures([Measure])
    /// Points for a sparkline, the last of them, and their unit if they were converted to it.
    case series([Double?], latest: Measure, unit: String)
  }

  var body: Body
  /// The text that it was read from, unless it was read as records that a setting names.
  var output: String?
  /// Lines above a table's header.
  var caption: [Text] = []
  var omittedCount = 0
  /// The unit that later points of a series are converted to.
  var unit: String?
  /// What may have been misread.
  var warnings: [String] = []
  /// A few words for each thing that is down or critical.
  var troubles: [String] = []
}

/// A number with its label, for a gauge, a bar or a line.
struct Measure: Sendable {
  var label: String
  var value: Double?
  /// The end of its scale, if it says.
  var total: Double?
  /// The number as it is shown, or the word in its place.
  var text: String
  var level = Level.normal
  /// The colour that a rule gave its label.
  var ruleColor: Color?

  var color: Color? { level.color ?? ruleColor }
  var summary: String { label.isEmpty ? text : "\(label): \(text)" }
}
