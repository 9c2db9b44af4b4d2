import FacetUI

// Made-up numbers would show that the screens cope, but not how they look.
extension Weather.State: Sampled {
  static var samples: Samples<Self> {
    let place = Place(name: "Lisbon", region: "Portugal", latitude: 38.72, longitude: -9.13)
    let loaded = PlaceWeather.State(
      place: place, favourite: Favourite(place: place, position: 1), forecast: Loadable(.sample))
    var stale = loaded
    stale.forecast = Loadable(.sample, error: FacetError(.unavailable, "The service is overloaded"))
    var adding = Self(places: [loaded])
    adding.path.push(.add(PlaceSearch.State(query: "Lis", results: Loadable([place]))))
    var deleting = Self(places: [loaded], deleting: loaded.favourite)
    deleting.path.push(.favourites)
    return Samples().including([Self(places: [loaded]), Self(places: [stale]), Self(), adding, deleting])
  }
}

extension Forecast {
  fileprivate static var sample: Forecast {
    let temperatures: [Double] = [21, 22, 23, 23, 22, 21, 19, 18, 17, 16, 15, 15]
    let days: [(code: Int, low: Double, high: Double, rain: Double)] = [
      (1, 14, 23, 0), (3, 13, 20, 10), (63, 11, 16, 85), (80, 12, 18, 40), (0, 15, 26, 0),
    ]
    return Forecast(
      current: Current(
        time: "2026-05-11T12:15", temperature: 21.4, feelsLike: 20, humidity: 55, wind: 14, code: 1),
      hours: zip(12..., temperatures).map { Hour(time: "2026-05-11T\($0):00", temperature: $1) },
      days: zip(11..., days).map {
        Day(date: "2026-05-\($0)", code: $1.code, low: $1.low, high: $1.high, chanceOfRain: $1.rain)
      }, temperatureUnit: "°C", windUnit: "km/h")
  }
}
