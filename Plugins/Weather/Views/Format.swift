import FacetUI

/// Measurements and times as the screens write them, the same in every locale and time zone.
enum Format {
  static let absent = "–"

  static func whole(_ value: Double?, _ unit: String) -> String {
    value.flatMap { Int(exactly: $0.rounded()) }.map { "\($0)\(unit)" } ?? absent
  }

  static func tenths(_ value: Double?, _ unit: String) -> String {
    guard let tenths = value.flatMap({ Int32(exactly: ($0 * 10).rounded()) }) else { return absent }
    return "\(tenths < 0 ? "-" : "")\(tenths.magnitude / 10).\(tenths.magnitude % 10)\(unit)"
  }

  /// `2026-03-05` as `Thu 5`.
  static func day(_ date: String) -> String {
    let parts = date.prefix(10).split(separator: "-").compactMap { Int($0) }
    guard parts.count == 3, parts[0] > 0, (1...12).contains(parts[1]) else { return date }
    // Zeller's congruence, in which January and February end the year before.
    let (year, month) = parts[1] < 3 ? (parts[0] - 1, parts[1] + 12) : (parts[0], parts[1])
    let weekday = (parts[2] + 13 * (month + 1) / 5 + year + year / 4 - year / 100 + year / 400) % 7
    return "\(["Sat", "Sun", "Mon", "Tue", "Wed", "Thu", "Fri"][weekday]) \(parts[2])"
  }

  /// `2026-03-05T21:00` as `21:00`.
  static func clock(_ time: String) -> String { String(time.dropFirst(11)) }
}

extension Place {
  var title: Text { Text(name) + Text(region.map { "  \($0)" } ?? "").color(.muted) }
}

extension Forecast {
  var temperatureNow: String { Format.tenths(current?.temperature, temperatureUnit) }

  /// The service has a spelling of its own for miles an hour.
  var shownWindUnit: String { windUnit == "mp/h" ? "mph" : windUnit }

  /// A colour for how warm a temperature of this forecast is.
  func color(of temperature: Double?) -> Color {
    guard let temperature else { return .muted }
    switch temperatureUnit.last == "F" ? (temperature - 32) / 1.8 : temperature {
    case ..<0: return .blue
    case ..<10: return .cyan
    case ..<20: return .green
    case ..<30: return .yellow
    default: return .red
    }
  }
}
