import FacetSystem
import FacetTestSupport
import FacetUI
import Testing

@testable import FacetWeather

struct ServiceTests {
  private func recorded(_ name: String) throws -> HTTP.Response {
    HTTP.Response(text: try Project.text(at: SharedData.path("open-meteo/open-meteo-\(name).json")))
  }

  @Test(.enabled(if: SharedData.isPresent))
  func aRecordedForecastStartsNowAndStatesItsUnits() throws {
    let forecast = try Forecast(recorded("forecast"))
    #expect(forecast.temperatureNow == "32.6°F" && forecast.windUnit == "mp/h")
    #expect(forecast.hours.count == 24 && forecast.hours.first?.time == "2026-03-05T21:00")
    #expect(
      forecast.days.first == .init(date: "2026-03-05", code: 71, low: 30.9, high: 39.3, chanceOfRain: 69))
  }

  @Test(.enabled(if: SharedData.isPresent))
  func recordedSearchesHitAndMiss() throws {
    let places = try OpenMeteo.places(in: recorded("geocoding-hit"))
    #expect(places.count == 10 && places.first?.region == "Massachusetts, United States")
    #expect(try OpenMeteo.places(in: recorded("geocoding-miss")) == [])
    #expect(try Forecast(recorded("forecast-nulls")).days.count == 7)
  }

  @Test func nullsShortArraysAndAbsentSectionsAreGaps() throws {
    let body =
      #"{"daily": {"time": ["2026-01-01", "2026-01-02"], "temperature_2m_max": [3], "weather_code": [null, 61]}}"#
    #expect(
      try Forecast(HTTP.Response(text: body))
        == Forecast(days: [.init(date: "2026-01-01", high: 3), .init(date: "2026-01-02", code: 61)]))
  }

  @Test func aCoordinateOfZeroIsLeftOutOfAReply() throws {
    let places = try OpenMeteo.places(
      in: HTTP.Response(text: #"{"results": [{"name": "Greenwich", "latitude": 51.5}]}"#))
    #expect(places == [Place(name: "Greenwich", latitude: 51.5, longitude: 0)])
  }

  @Test(arguments: [
    (429, #"{"reason": "Too many", "error": true}"#, "Too many"),
    (502, "<html>", "the server answered with status 502"),
    (
      200, #"{"hourly": [1,Unexpected error while streaming data: x"#,
      "Unexpected error while streaming data: x"
    ),
    (200, "<html>", "the reply is not the JSON of a weather service"),
    (200, "{}", "the service has no forecast for this place"),
  ])
  func aFailureIsInTheServicesOwnWordsWherePossible(status: Int, body: String, reason: String) {
    let error = #expect(throws: FacetError.self) { try Forecast(HTTP.Response(status: status, text: body)) }
    #expect(error?.message == reason)
  }

  @Test(
    arguments: [
      (429, "7", 7), (503, "7", 7), (429, "0", 1), (429, "soon", 2), (429, "-3", 2),
      (429, "9223372036854775807", 86_400), (429, "Thu, 01 Jan 1970 00:01:30 GMT", 90), (503, "", nil),
      (200, "7", nil),
    ] as [(Int, String, Int?)])
  func retryAfterIsSecondsOrADate(status: Int, header: String, seconds: Int?) {
    let response = HTTP.Response(status: status, headers: ["Retry-After": header])
    let throttling = Throttling(response, now: Date(timeIntervalSince1970: 0))
    #expect(throttling?.delay(afterFailure: 1) == seconds.map { .seconds($0) })
  }

  @Test func formattingSurvivesAnyValue() {
    #expect(
      ["2026-03-05", "2024-02-29", "2000-01-01", "soon"].map(Format.day) == [
        "Thu 5", "Thu 29", "Sat 1", "soon",
      ])
    #expect(
      [-0.04, -0.5, 21, 1e300, nil].map { Format.tenths($0, "°") } == ["0.0°", "-0.5°", "21.0°", "–", "–"])
    #expect([-0.4, 2.5, .nan].map { Format.whole($0, "") } == ["0", "3", "–"])
  }
}
