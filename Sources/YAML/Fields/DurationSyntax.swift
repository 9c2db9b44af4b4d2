import FacetValues

/// Reads `500ms`, `1.5s`, `1h30m` and `5 minutes`.
package enum DurationSyntax {
  enum Mistake: Error {
    case comma, noUnit, negative, tooLong, other

    var advice: String {
      switch self {
      case .comma: "; a comma is not a decimal point here, so write it like 1.5s"
      case .noUnit: "; add a unit: ms, s, m, h or d"
      case .negative: "; it cannot be negative"
      case .tooLong: "; the limit is \(longest.spelled)"
      case .other: ""
      }
    }
  }

  /// A pattern for JSON Schema that matches what `parse` takes, in lower case.
  package static var pattern: String { #"^(0|(([0-9]+\.?[0-9]*|\.[0-9]+) *(\#(unitNames)) *)+)$"# }

  /// A hundred years: far inside what any clock can add to the present.
  private static let longest = Duration.seconds(36_500 * 86_400)

  private static let units: [(names: [String], seconds: Double)] = [
    (["ms", "msec", "millisecond", "milliseconds"], 0.001),
    (["s", "sec", "secs", "second", "seconds"], 1),
    (["m", "min", "mins", "minute", "minutes"], 60),
    (["h", "hr", "hrs", "hour", "hours"], 3_600),
    (["d", "day", "days"], 86_400),
  ]

  private static var unitNames: String { units.flatMap(\.names).joined(separator: "|") }

  static func parse(_ text: String) -> Result<Duration, Mistake> {
    if text == "0" { return .success(.zero) }
    if text.contains(",") { return .failure(.comma) }
    if text.first == "-" { return .failure(.negative) }
    var (rest, seconds) = (text.lowercased()[...], 0.0)
    repeat {
      let digits = rest.prefix { $0 == "." || ($0.isASCII && $0.isNumber) }
      rest = rest[digits.endIndex...].drop(while: \.isWhitespace)
      let name = rest.prefix(while: \.isLetter)
      rest = rest[name.endIndex...].drop(while: \.isWhitespace)
      guard let amount = Double(digits) else { return .failure(.other) }
      guard let unit = units.first(where: { $0.names.contains(String(name)) }) else {
        return .failure(.noUnit)
      }
      seconds += amount * unit.seconds
    } while !rest.isEmpty
    guard let duration = Duration(seconds: seconds), duration <= longest else { return .failure(.tooLong) }
    return .success(duration)
  }
}
