import Testing

@testable import FacetTesting
@testable import FacetWeather

struct WeatherTests {
  let storage = Handlers.memoryStorage()
  let oslo = Place(name: "Oslo", latitude: 59.9, longitude: 10.7)

  private func start(places: Int = 0, location: Location? = nil, handlers: Handlers? = nil) throws
    -> TestStore<Weather>
  {
    let settings = Weather.Settings(
      places: (0..<places).map { .init(name: "Place \($0)", latitude: Double($0), longitude: 0) },
      forecastUrl: "http://forecast.test/", geocodingUrl: "http://places.test/")
    var locating = Handlers()
    locating.register(Location.Current.self) { _, _ in
      guard let location else { throw FacetError(.unavailable, "no location") }
      return location
    }
    let world = TestWorld(handlers: (handlers ?? storage).merging(locating))
    return TestStore(Weather(settings: settings), world: world, isLenient: true)
  }

  private func answer(_ store: TestStore<Weather>, temperature: Int) throws {
    try store.world.take(HTTP.self).answer(.init(text: #"{"current": {"temperature_2m": \#(temperature)}}"#))
  }

  private func add(_ place: Place, to store: TestStore<Weather>) throws {
    store.send(.add)
    store.send(.screen(ScreenAction(try #require(store.state.path.top).id, PlaceSearch.Action.chose(place))))
  }

  @Test func withNoPlaceItAsksForNothing() throws {
    let store = try start()
    store.send(.refresh)
    store.world.advance(by: .seconds(86_400))
    #expect(store.world.requests.descriptions.isEmpty && !store.state.isStarting)
  }

  @Test func theUsersLocationComesFirstAndIsRefreshed() throws {
    let store = try start(places: 1, location: Location(latitude: 1.5, longitude: -2))
    for temperature in [1, 1] { try answer(store, temperature: temperature) }
    #expect(store.state.places.map(\.place.name) == ["Current location", "Place 0"])
    store.world.advance(by: .seconds(15 * 60))
    #expect(
      try store.world.take(HTTP.self).request.url.hasPrefix(
        "http://forecast.test/?latitude=1.5&longitude=-2.0&"))
  }

  @Test func onlyAFewForecastsAreFetchedAtOnce() throws {
    let store = try start(places: 6)
    #expect(store.world.requests.descriptions.count == 4)
    for temperature in 0..<6 { try answer(store, temperature: temperature) }
    #expect(store.state.places.allSatisfy { $0.forecast.value != nil })
  }

  @Test func tooManyRequestsAreRetriedAfterEverLongerWaits() throws {
    let store = try start(places: 1)
    for wait in [2, 4, 8] {
      try store.world.take(HTTP.self).answer(.init(status: 429, text: #"{"reason": "Too many"}"#))
      store.world.advance(by: .seconds(wait) - .milliseconds(1))
      #expect(
        store.state.selected?.forecast.error?.message == "Too many"
          && store.world.requests.descriptions.isEmpty)
      store.world.advance(by: .milliseconds(1))
    }
    try answer(store, temperature: 7)
    store.world.advance(by: .seconds(600))
    #expect(store.state.selected?.forecast.error?.message == nil && store.world.requests.descriptions.isEmpty)
  }

  @Test func aRetryWaitsForAsLongAsTheServiceSays() throws {
    let store = try start(places: 1)
    try store.world.take(HTTP.self).answer(.init(status: 429, headers: ["Retry-After": "90"]))
    store.world.advance(by: .seconds(89))
    #expect(store.world.requests.descriptions.isEmpty)
    store.world.advance(by: .seconds(1))
    try answer(store, temperature: 7)
    #expect(store.state.selected?.forecast.value != nil)
  }

  @Test func theLastForecastIsKeptForWhenTheServiceIsAway() throws {
    try answer(start(places: 1), temperature: 7)
    let store = try start(places: 1)
    try store.world.take(HTTP.self).fail(with: FacetError(.unavailable, "offline"))
    #expect(
      store.state.selected?.forecast.value?.current?.temperature == 7
        && store.state.selected?.forecast.error?.message == "offline")
  }

  @Test func aForecastKeptForAnotherLocationIsNotShown() throws {
    try answer(start(location: Location(latitude: 1, longitude: 1)), temperature: 7)
    #expect(try start(location: Location(latitude: 1, longitude: 1)).state.selected?.forecast.value != nil)
    #expect(try start(location: Location(latitude: 2, longitude: 2)).state.selected?.forecast.value == nil)
  }

  @Test func typingSearchesOnceAndLeavingCancelsIt() throws {
    let store = try start()
    for query in ["S", "Sã", " São  P&"] {
      store.send(.search(query: query))
      store.world.advance(by: .milliseconds(299))
    }
    #expect(store.world.requests.descriptions.isEmpty)
    store.world.advance(by: .milliseconds(1))
    let search = try store.world.take(HTTP.self)
    #expect(search.request.url == "http://places.test/?name=S%C3%A3o%20P%26&count=10")
    store.send(.back)
    #expect(search.isOver)
  }

  @Test func favouritesKeepTheirOrderAndAreNotDoubled() throws {
    let store = try start()
    for place in [oslo, Place(name: "Bergen", latitude: 60.4, longitude: 5.3), oslo] {
      try add(place, to: store)
    }
    #expect(store.state.selected?.place == oslo && store.state.path.top == nil)
    #expect(try start().state.places.map(\.place.name) == ["Oslo", "Bergen"])
  }

  @Test func deletingNeedsAYesAndCancelsTheFetch() throws {
    let store = try start()
    try add(oslo, to: store)
    let fetch = try store.world.take(HTTP.self)
    for isConfirmed in [false, true] {
      store.send(.delete)
      store.send(.deletionAnswered(isConfirmed: isConfirmed))
      #expect(store.state.places.isEmpty == isConfirmed && fetch.isOver == isConfirmed)
      #expect(try start().state.places.isEmpty == isConfirmed)
    }
  }

  @Test func aFavouriteThatCannotBeReadIsReportedAndLeftAlone() throws {
    let memory = MemoryStorage()
    let store = try start(handlers: .storage(memory))
    let feature = store.world.world.feature
    try add(oslo, to: store)
    memory.setValue("rubbish", feature: feature, key: "favourite/a")
    let restarted = try start(handlers: .storage(memory))
    #expect(restarted.state.places.map(\.place) == [oslo] && restarted.state.warning != nil)
    #expect(memory.value(feature: feature, key: "favourite/a") == "rubbish")
  }

  @Test func aFavouriteThatCannotBeSavedSaysSo() throws {
    var full = storage
    full.register(Storage.Set.self) { _, _ in throw FacetError(.failed, "the disk is full") }
    let store = try start(handlers: full)
    try add(oslo, to: store)
    #expect(store.state.warning == "Oslo is not saved: the disk is full")
  }
}
