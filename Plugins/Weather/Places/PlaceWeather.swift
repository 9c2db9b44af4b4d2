import FacetUI

/// One place's forecast: at first the one that was kept from last time, and then the service's.
struct PlaceWeather: Feature {
  struct State: Codable, Equatable, Identifiable, Sendable {
    var place: Place
    var isHere = false
    var favourite: Favourite?
    var forecast: Forecast?
    var phase = Phase.restoring
    /// Why the last fetch failed, if it did. Any forecast is then stale.
    var failure: String?
    /// The wait before the next try, while the service asks for fewer requests.
    var retryDelay: Duration?

    var id: Place.ID { place.id }
  }

  enum Phase: String, Codable, CaseIterable, Sendable {
    /// The parent says when a due forecast is fetched, as only a few may be at once.
    case restoring, due, fetching, idle
  }

  enum Action: Codable, Sendable {
    case restored(Forecast?)
    case fetch
    case fetched(Forecast)
    case failed(FacetError)
    case throttled(Throttling)
    case retryDelayEnded
  }

  /// What storage keeps. The place is there because the user's location can change under one key.
  private struct Cached: Codable {
    var place: Place
    var forecast: Forecast
  }

  let service: OpenMeteo
  let initialState = State(Place(name: "", latitude: 0, longitude: 0))

  func start(_ state: State) -> Effect<Action> {
    .run { context in
      let cached = try? await context.request(Storage.get(state.cacheKey))?.decoded(as: Cached.self)
      await context.send(.restored(cached?.place == state.place ? cached?.forecast : nil))
    }
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .restored(let forecast):
      (state.forecast, state.phase) = (forecast, .due)
    case .fetch:
      state.phase = .fetching
      return .run { [state] context in
        let response = try await context.request(service.forecast(at: state.place))
        if let throttling = Throttling(response, now: context.now) {
          return await context.send(.throttled(throttling))
        }
        let forecast = try Forecast(response)
        await context.send(.fetched(forecast))
        // Only a cache: without it, nothing is lost but what could be shown while offline.
        _ = try? await context.request(
          Storage.set(state.cacheKey, to: Cached(place: state.place, forecast: forecast)))
      } catch: {
        .failed($0)
      }
    case .fetched(let forecast):
      (state.forecast, state.failure, state.phase, state.retryDelay) = (forecast, nil, .idle, nil)
    case .failed(let error):
      (state.failure, state.phase, state.retryDelay) = (error.message, .idle, nil)
    case .throttled(let throttling):
      (state.failure, state.phase) = (throttling.reason, .idle)
      state.retryDelay = throttling.delay(after: state.retryDelay)
    case .retryDelayEnded: state.markDue()
    }
    return .none
  }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    guard state.phase == .idle, let delay = state.retryDelay else { return [] }
    return [.every(delay, send: .retryDelayEnded)]
  }
}

extension PlaceWeather.State {
  init(_ place: Place) { self.init(place: place) }

  init(_ favourite: Favourite) { self.init(place: favourite.place, favourite: favourite) }

  init(here: Location) {
    self.init(
      place: Place(name: "Current location", latitude: here.latitude, longitude: here.longitude), isHere: true
    )
  }

  var cacheKey: String { "forecast/" + (isHere ? "here" : id) }

  mutating func markDue() { if phase == .idle { phase = .due } }
}
