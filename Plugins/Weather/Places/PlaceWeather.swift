import FacetUI

/// One place's forecast: at first the one that was kept from last time, and then the service's.
struct PlaceWeather: Feature {
  struct State: Codable, Equatable, Identifiable, Sendable {
    var place: Place
    var isHere = false
    var favourite: Favourite?
    var forecast = Loadable<Forecast>()

    var id: Place.ID { place.id }
    var cacheKey: String { "forecast/" + (isHere ? "here" : id) }
  }

  enum Action: ViewAction, Sendable {
    case restored(Forecast)
    case fetch, fetched

    var isEffectOnly: Bool { if case .fetch = self { false } else { true } }
  }

  /// What storage keeps. The place is there because the user's location can change under one key.
  private struct Cached: Codable {
    var place: Place
    var forecast: Forecast
  }

  let service: OpenMeteo
  let initialState = State(place: Place(name: "", latitude: 0, longitude: 0))

  func start(_ state: State) -> Effect<Action> {
    .run { context in
      let cached = try? await context.request(Storage.get(state.cacheKey))?.decoded(as: Cached.self)
      if let cached, cached.place == state.place { await context.send(.restored(cached.forecast)) }
      // The others are fetched in turns, by the parent.
      if state.isHere { await context.send(.fetch) }
    }
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .restored(let kept):
      state.forecast.value = state.forecast.value ?? kept
      return .none
    case .fetch:
      return load(\.forecast, retry: Retry { ($0 as? Throttling)?.delay(afterFailure: $1) }, then: .fetched) {
        [place = state.place] context in
        let response = try await context.request(service.forecast(at: place))
        if let throttling = Throttling(response, now: context.now) { throw throttling }
        return try Forecast(response)
      }
    case .fetched:
      guard let forecast = state.forecast.value else { return .none }
      // Only a cache: without it, nothing is lost but what could be shown while offline.
      return .run { [state] in
        _ = try? await $0.request(
          Storage.set(state.cacheKey, to: Cached(place: state.place, forecast: forecast)))
      }
    }
  }
}
