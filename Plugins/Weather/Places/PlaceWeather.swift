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
    case fetch

    var isEffectOnly: Bool { if case .restored = self { true } else { false } }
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
    }
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    if case .restored(let kept) = action {
      state.forecast.value = state.forecast.value ?? kept
      return .none
    }
    return load(\.forecast, retry: Retry { ($0 as? Throttling)?.delay(afterFailure: $1) }) {
      [state] context in
      let response = try await context.request(service.forecast(at: state.place))
      if let throttling = Throttling(response, now: context.now) { throw throttling }
      let cached = Cached(place: state.place, forecast: try Forecast(response))
      // Only a cache: without it, nothing is lost but what could be shown while offline.
      _ = try? await context.request(Storage.set(state.cacheKey, to: cached))
      return cached.forecast
    }
  }
}
