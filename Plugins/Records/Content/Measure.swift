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
