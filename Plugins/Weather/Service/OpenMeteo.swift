import FacetUI

/// The requests that Open-Meteo takes, and what its replies have in common.
struct OpenMeteo: Sendable {
  let settings: Weather.Settings

  func forecast(at place: Place) -> HTTP {
    let isMetric = settings.units == .metric
    return HTTP.get(
      settings.forecastUrl,
      query: [
        "latitude": "\(place.latitude)", "longitude": "\(place.longitude)", "timezone": "auto",
        "current":
          "temperature_2m,apparent_temperature,relative_humidity_2m,weather_code,wind_speed_10m,is_day",
        "hourly": "temperature_2m", "forecast_hours": "\(Forecast.hourCount)",
        "daily": "weather_code,temperature_2m_max,temperature_2m_min,precipitation_probability_max",
        "temperature_unit": isMetric ? "celsius" : "fahrenheit", "wind_speed_unit": isMetric ? "kmh" : "mph",
      ])
  }

  func search(for name: String) -> HTTP {
    let search = HTTP.get(settings.geocodingUrl, query: ["name": name, "count": "10"])
    return settings.language.map { HTTP.get(search.url, query: ["language": $0.lowercased()]) } ?? search
  }

  /// The places that a search found. The service leaves out what is empty or zero, the list included.
  static func places(in response: HTTP.Response) throws(FacetError) -> [Place] {
    var seen: Set<Place.ID> = []
    return (try reply(in: response)["results"]?.array ?? []).compactMap { result in
      guard let name = result["name"]?.string else { return nil }
      let region = ["admin1", "country"].compactMap { result[$0]?.string }.joined(separator: ", ")
      let place = Place(
        name: name, region: region.isEmpty ? nil : region, latitude: result["latitude"]?.double ?? 0,
        longitude: result["longitude"]?.double ?? 0)
      return seen.insert(place.id).inserted ? place : nil
    }
  }

  /// The body of a successful reply. A failure is given in the service's own words, where it has any.
  static func reply(in response: HTTP.Response) throws(FacetError) -> Value {
    let body = try? Value(json: response.body)
    if let reason = body?["reason"]?.string { throw FacetError(.failed, reason) }
    _ = try response.validated()
    if let body, body.object != nil { return body }
    // Forecasts are streamed, so a late failure comes with status 200, at the end of half a reply.
    let ending = String(decoding: response.body.suffix(500), as: UTF8.self)
    let reason = ending.firstRange(of: "Unexpected error").map { String(ending[$0.lowerBound...]) }
    throw FacetError(.invalid, reason ?? "the reply is not the JSON of a weather service")
  }
}
