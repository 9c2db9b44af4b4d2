import FacetUI

/// What a WMO weather code means.
struct Condition {
  private static let names: [Int: String] = [
    0: "Clear", 1: "Mostly clear", 2: "Partly cloudy", 3: "Overcast", 45: "Fog", 48: "Rime fog",
    51: "Light drizzle", 53: "Drizzle", 55: "Dense drizzle", 56: "Light freezing drizzle",
    57: "Freezing drizzle",
    61: "Light rain", 63: "Rain", 65: "Heavy rain", 66: "Light freezing rain", 67: "Freezing rain",
    71: "Light snow", 73: "Snow", 75: "Heavy snow", 77: "Snow grains",
    80: "Light showers", 81: "Showers", 82: "Violent showers", 85: "Light snow showers", 86: "Snow showers",
    95: "Thunderstorm", 96: "Thunderstorm, hail", 99: "Thunderstorm, heavy hail",
  ]

  let name: String
  let symbol: Text

  init(code: Int?, isDay: Bool = true) {
    guard let code, let name = Self.names[code] else {
      (name, symbol) = (Format.absent, Text(" "))
      return
    }
    self.name = name
    symbol =
      switch code {
      case 0, 1: isDay ? Text("☀").color(.yellow) : Text("☾").color(.cyan)
      case 2, 3: Text("☁").color(.muted)
      case 45, 48: Text("≡").color(.muted)
      case 71...77, 85, 86: Text("❄").color(.cyan)
      case 95...: Text("↯").color(.magenta)
      default: Text("☂").color(.blue)
      }
  }

  var label: Text { symbol + Text(" \(name)") }
}
