import FacetUI

/// The weather at one place. The service may lack any measurement, and any section.
///
/// Times are the place's own, as the service writes them: `2026-03-05T21:00`, and `2026-03-05` for a day.
struct Forecast: Codable, Equatable, Sendable {
  struct Current: Codable, Equatable, Sendable {
    var time: String?
    var temperature: Double?
    var feelsLike: Double?
    var humidity: Double?
    var wind: Double?
    var code: Int?
    var isDay = true
  }

  struct Hour: Codable, Equatable, Sendable {
    var time: String
    var temperature: Double?
  }

  struct Day: Codable, Equatable, Sendable {
    var date: String
    var code: Int?
    var low: Double?
    var high: Double?
    var chanceOfRain: Double?
  }

  static let hourCount = 24
  private static let dayCount = 7

  var current: Current?
  var hours: [Hour] = []
  var days: [Day] = []
  /// As the reply states them, which a kept forecast needs: the setting may have changed since.
  var temperatureUnit = ""
  var windUnit = ""
}

extension Forecast {
  init(_ response: HTTP.Response) throws(FacetError) {
    let reply = try OpenMeteo.reply(in: response)
    current = reply["current"]?.object.map { now in
      Current(
        time: now["time"]?.string, temperature: now["temperature_2m"]?.double,
        feelsLike: now["apparent_temperature"]?.double, humidity: now["relative_humidity_2m"]?.double,
        wind: now["wind_speed_10m"]?.double, code: now["weather_code"]?.int, isDay: now["is_day"] != 0)
    }
    // Such times sort as text, and their first 13 and 10 characters are the hour and the day.
    let now = current?.time ?? ""
    hours = Self.rows(of: reply["hourly"], from: now.prefix(13), count: Self.hourCount) { time, value in
      Hour(time: time, temperature: value("temperature_2m")?.double)
    }
    days = Self.rows(of: reply["daily"], from: now.prefix(10), count: Self.dayCount) { date, value in
      Day(
        date: date, code: value("weather_code")?.int, low: value("temperature_2m_min")?.double,
        high: value("temperature_2m_max")?.double,
        chanceOfRain: value("precipitation_probability_max")?.double)
    }
    guard current != nil || !hours.isEmpty || !days.isEmpty else {
      throw FacetError(.notFound, "the service has no forecast for this place")
    }
    let units = ["current_units", "hourly_units", "daily_units"].compactMap { reply[$0] }
    temperatureUnit =
      units.compactMap { ($0["temperature_2m"] ?? $0["temperature_2m_max"])?.string }.first ?? ""
    windUnit = reply["current_units"]?["wind_speed_10m"]?.string ?? ""
  }

  /// Turns a section's parallel arrays into rows, leaving out the past.
  private static func rows<Row>(
    of section: Value?, from start: Substring, count: Int, row: (String, (String) -> Value?) -> Row
  ) -> [Row] {
    (section?["time"]?.array ?? []).enumerated()
      .compactMap { index, time in time.string.flatMap { $0 >= start ? (index, $0) : nil } }
      .prefix(count)
      .map { index, time in row(time) { section?[$0]?.array?.dropFirst(index).first } }
  }
}
