import FacetUI

/// The weather at the user's location, at the config's places and at their favourites.
///
/// Each place is a child that keeps its own forecast. Screens other than home are a stack in the state.
struct Weather: Feature {
  struct State: Codable, Equatable, Sendable {
    var places: [PlaceWeather.State] = []
    var selection: PlaceWeather.State.ID?
    var path = ScreenStack<Screen>()
    /// The favourite whose deletion awaits a yes or a no.
    var deleting: Favourite?
    var isStarting = false
    /// Something that went wrong, and that belongs to no one place.
    var warning: String?

    var isSearching: Bool { if case .add = path.top?.screen { true } else { false } }
    var favourites: [PlaceWeather.State] { places.filter { $0.favourite != nil } }

    var selectable: [PlaceWeather.State] { path.top?.screen == .favourites ? favourites : places }
    var selected: PlaceWeather.State? { selectable.first { $0.id == selection } ?? selectable.first }
  }

  enum Screen: Codable, Equatable, Sendable {
    case favourites
    case add(PlaceSearch.State)
  }

  enum Action: ViewAction, Sendable {
    case refresh, add, favourites, delete, next, previous, back
    case search(query: String)

    case selected(PlaceWeather.State.ID?)
    case opened(PlaceWeather.State.ID)
    case deletionAnswered(isConfirmed: Bool)
    case started(favourites: [Favourite])
    case located(Location)
    case warned(String)
    case place(PlaceWeather.State.ID, PlaceWeather.Action)
    case screen(ScreenAction<Screen>)

    var isEffectOnly: Bool {
      switch self {
      case .started, .located, .warned: true
      default: false
      }
    }
  }

  /// The service refuses a client that has more than five requests open.
  private static let concurrentFetches = 4

  let settings: Settings

  var places: Children<State, Action, PlaceWeather> {
    Children(PlaceWeather(service: OpenMeteo(settings: settings)), state: \.places, action: Action.place)
  }

  var screens: Screens<Self, Screen> {
    Screens(\.path, action: Action.screen) { screen in
      switch screen {
      case .favourites: .view(title: "Favourites", favourites)
      case .add(let search):
        .feature(
          PlaceSearch(service: OpenMeteo(settings: settings)), search, as: Screen.add, title: "Add a place")
      }
    }
  }

  var children: [ChildLink<State, Action>] { [places, screens] }

  var initialState: State {
    var state = State(isStarting: true)
    for place in settings.places {
      state.include(Place(name: place.name, latitude: place.latitude, longitude: place.longitude))
    }
    return state
  }

  func start(_ state: State) -> Effect<Action> {
    .run { context in
      var favourites: [Favourite] = []
      do {
        for key in try await context.request(Storage.keys(prefix: Favourite.keyPrefix)) {
          do {
            favourites += try await context.request(Storage.get(key)).map { [try $0.decoded()] } ?? []
          } catch {
            await context.send(.warned("Cannot load a favourite: \(FacetError(error))"))
          }
        }
      } catch {
        await context.send(.warned("Cannot load the favourites: \(FacetError(error))"))
      }
      await context.send(.started(favourites: favourites.sorted { $0.position < $1.position }))
    }
  }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    state.places.isEmpty ? [] : [.every(settings.every, send: .refresh)]
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .started(let favourites):
      state.isStarting = false
      for favourite in favourites { state.include(favourite.place, as: favourite) }
      return refresh(&state)
    case .refresh:
      state.warning = nil
      return refresh(&state)
    case .located(let location):
      // A location that has changed is a new child, with no forecast of the old one's.
      let here = Place(name: "Current location", latitude: location.latitude, longitude: location.longitude)
      guard state.places.first?.id != here.id else { break }
      state.places = [.init(place: here, isHere: true)] + state.places.filter { !$0.isHere }
    case .warned(let warning): state.warning = warning
    case .place(let id, let action): return places.update(&state, id: id, action)

    case .selected(let id): state.selection = id
    case .next: return moveSelection(by: 1, &state)
    case .previous: return moveSelection(by: -1, &state)
    case .opened(let id):
      state.selection = id
      state.path.popAll()
    case .back: state.path.pop()
    case .favourites:
      state.path.popAll()
      state.path.push(.favourites)

    case .add, .search:
      if !state.isSearching { state.path.push(.add(PlaceSearch.State())) }
      if case .search(let query) = action { return tellSearch(.queryChanged(query), &state) }
    case .screen(let action):
      if case .chose(let place) = action.of(PlaceSearch.self) { return add(place, &state) }
      return screens.update(&state, action)

    case .delete: if !state.isSearching { state.deleting = state.selected?.favourite }
    case .deletionAnswered(let isConfirmed):
      if let favourite = state.deleting.take(), isConfirmed { return delete(favourite, &state) }
    }
    return .none
  }

  private func refresh(_ state: inout State) -> Effect<Action> {
    var queues = [[Effect<Action>]](repeating: [], count: Self.concurrentFetches)
    for (index, place) in state.places.enumerated() {
      queues[index % queues.count].append(places.update(&state, id: place.id, .fetch))
    }
    let locate = Effect<Action>.run { context in
      if let location = try? await context.request(Location.current) {
        await context.send(.located(location))
      }
    }
    return .merge(queues.map { .sequence($0) } + [locate]).cancellable(id: "refresh", cancelInFlight: true)
  }

  private func tellSearch(_ action: PlaceSearch.Action, _ state: inout State) -> Effect<Action> {
    state.path.top.map { screens.update(&state, ScreenAction($0.id, action)) } ?? .none
  }

  private func moveSelection(by offset: Int, _ state: inout State) -> Effect<Action> {
    if case .add(let search) = state.path.top?.screen {
      return tellSearch(.selected(search.places.id(offset, from: search.selected?.id)), &state)
    }
    state.selection = state.selectable.id(offset, from: state.selected?.id)
    return .none
  }

  private func add(_ place: Place, _ state: inout State) -> Effect<Action> {
    let lastPosition = state.places.compactMap(\.favourite?.position).max() ?? 0
    let favourite = Favourite(place: place, position: lastPosition &+ 1)
    state.path.popAll()
    state.selection = place.id
    guard state.include(place, as: favourite) else { return .none }
    return .merge(
      places.update(&state, id: place.id, .fetch),
      .request(try Storage.set(favourite.key, to: favourite)) { .warned("\(place.name) is not saved: \($0)") }
    )
  }

  private func delete(_ favourite: Favourite, _ state: inout State) -> Effect<Action> {
    state.places.removeAll { $0.favourite == favourite }
    return .merge(
      [favourite.key, PlaceWeather.State(place: favourite.place).cacheKey].map { key in
        .request(Storage.delete(key)) { .warned("\(favourite.place.name) is still saved: \($0)") }
      })
  }
}

extension Weather.State {
  /// Adds a place unless it is there already, and returns whether it did.
  @discardableResult
  fileprivate mutating func include(_ place: Place, as favourite: Favourite? = nil) -> Bool {
    guard !places.contains(where: { $0.id == place.id }) else { return false }
    places.append(.init(place: place, favourite: favourite))
    return true
  }
}

extension Array where Element: Identifiable {
  /// The id one step on or back from another, going round at the ends.
  fileprivate func id(_ offset: Int, from id: Element.ID?) -> Element.ID? {
    firstIndex { $0.id == id }.map { self[($0 + offset + count) % count].id }
  }
}
