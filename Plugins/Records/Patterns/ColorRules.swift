import FacetUI

/// The setting `colors`: regular expressions, each with the colour of a line or a cell in which it is found.
public struct ColorRules: Sendable {
  private var rules: [(expression: RegularExpression, color: Color)] = []

  /// Creates none.
  public init() {}

  /// Reads a mapping of patterns to the names of colours.
  public init(_ setting: Value?) throws(FacetError) {
    for (pattern, value) in setting?.object ?? [:] {
      let name = value.string ?? value.json
      guard let color = Color(name: name) else {
        throw FacetError(
          .invalid,
          "unknown colour “\(name)”; use success, warning, error, accent, muted, a name such as red, 0 to 255 or #rrggbb"
        )
      }
      rules.append((try RegularExpression(pattern), color))
    }
  }

  /// Whether there is no rule.
  public var isEmpty: Bool { rules.isEmpty }

  /// The colour of the first rule that is found in the text. Throws if one takes too many steps.
  public func color(of text: String) throws(FacetError) -> Color? {
    for rule in rules where try rule.expression.firstMatch(in: text) != nil { return rule.color }
    return nil
  }
}
