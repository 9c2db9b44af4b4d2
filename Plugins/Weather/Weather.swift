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

  enum Action: Codable, Sendable {
    case refresh, add, favourites, delete, next, previous, back
    case search(query: String)

    case selected(PlaceWeather.State.ID?)
    case opened(PlaceWeather.State.ID)
    case deletionAnswered(isConfirmed: Bool)
    case started(favourites: [Favourite], location: Location?)
    case located(Location)
    case warned(String)

    case place(PlaceWeather.State.ID, PlaceWeather.Action)
    case placeSearch(Int, PlaceSearch.Action)
  }

  /// The service refuses a client that has more than five requests open.
  private static let concurrentFetches = 4

  let settings: Settings
  let places: Children<State, Action, PlaceWeather>
  let placeSearch: StackChildren<State, Action, PlaceSearch>

  init(settings: Settings) {
    let service = OpenMeteo(settings: settings)
    self.settings = settings
    places = Children(PlaceWeather(service: service), state: \.places, action: Action.place)
    placeSearch = StackChildren(
      PlaceSearch(service: service), state: \.path, case: Screen.add, action: Action.placeSearch)
  }

  var children: [ChildLink<State, Action>] { [places, placeSearch] }

  var initialState: State {
    var state = State(isStarting: true)
    for place in settings.places {
      state.include(.init(Place(name: place.name, latitude: place.latitude, longitude: place.longitude)))
    }
    return state
  }

  func start(_ state: State) -> Effect<Action> {
    .run { context in
      let (favourites, problem) = await Favourite.loadAll(context)
      if let problem { await context.send(.warned("Cannot load a favourite: \(problem)")) }
      await context.send(
        .started(favourites: favourites, location: try? await context.request(Location.current)))
    }
  }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    state.places.isEmpty ? [] : [.every(settings.every, send: .refresh)]
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    let effect = respond(&state, to: action)
    return .merge(effect, fetchDueForecasts(&state))
  }

  private func respond(_ state: inout State, to action: Action) -> Effect<Action> {
    switch action {
    case .started(let favourites, let location):
      state.isStarting = false
      for favourite in favourites { state.include(.init(favourite)) }
      if let location { state.move(to: location) }
    case .located(let location): state.move(to: location)
    case .warned(let warning): state.warning = warning
    case .refresh:
      state.warning = nil
      for position in state.places.indices { state.places[position].markDue() }
      return .run { context in
        if let location = try? await context.request(Location.current) {
          await context.send(.located(location))
        }
      }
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

    case .add: state.showSearch()
    case .search(let query):
      return state.showSearch().map { placeSearch.update(&state, id: $0, .queryChanged(query)) } ?? .none
    case .placeSearch(_, .chose(let place)): return add(place, &state)
    case .placeSearch(let id, let action): return placeSearch.update(&state, id: id, action)

    case .delete: if !state.isSearching { state.deleting = state.selected?.favourite }
    case .deletionAnswered(let isConfirmed):
      if let favourite = state.deleting.take(), isConfirmed { return delete(favourite, &state) }
    }
    return .none
  }

  private func moveSelection(by offset: Int, _ state: inout State) -> Effect<Action> {
    if let top = state.path.top, case .add(let search) = top.screen {
      return placeSearch.update(
        &state, id: top.id, .selected(search.results.id(offset, from: search.selection)))
    }
    state.selection = state.selectable.id(offset, from: state.selected?.id)
    return .none
  }

  private func fetchDueForecasts(_ state: inout State) -> Effect<Action> {
    let room = Self.concurrentFetches - state.places.count { $0.phase == .fetching }
    let due = state.places.filter { $0.phase == .due }.prefix(max(room, 0))
    return .merge(due.map { places.update(&state, id: $0.id, .fetch) })
  }

  private func add(_ place: Place, _ state: inout State) -> Effect<Action> {
    let lastPosition = state.places.compactMap(\.favourite?.position).max() ?? 0
    let favourite = Favourite(place: place, position: lastPosition &+ 1)
    state.path.popAll()
    state.selection = place.id
    guard state.include(.init(favourite)) else { return .none }
    return .run { context in
      _ = try await context.request(Storage.set(favourite.key, to: favourite))
    } catch: {
      .warned("\(place.name) is not saved: \($0)")
    }
  }

  private func delete(_ favourite: Favourite, _ state: inout State) -> Effect<Action> {
    state.places.removeAll { $0.favourite == favourite }
    return .run { context in
      _ = try await context.request(Storage.delete(favourite.key))
      _ = try await context.request(Storage.delete(PlaceWeather.State(favourite).cacheKey))
    } catch: {
      .warned("\(favourite.place.name) is still saved: \($0)")
    }
  }
}

extension Weather.State {
  /// Adds a place unless it is there already, and returns whether it did.
  @discardableResult
  fileprivate mutating func include(_ place: PlaceWeather.State) -> Bool {
    guard !places.contains(where: { $0.id == place.id }) else { return false }
    places.append(place)
    return true
  }

  /// Puts the user's location first. If it has changed, it is a new child, with no forecast of the old one's.
  fileprivate mutating func move(to location: Location) {
    let here = PlaceWeather.State(here: location)
    guard places.first?.id != here.id else { return }
    places = [here] + places.filter { !$0.isHere }
  }

  /// Goes to the search screen unless it is shown already, and returns its id.
  @discardableResult
  fileprivate mutating func showSearch() -> Int? {
    if !isSearching { path.push(.add(PlaceSearch.State())) }
    return path.top?.id
  }
}

extension Array where Element: Identifiable {
  /// The id one step on or back from another, going round at the ends.
  fileprivate func id(_ offset: Int, from id: Element.ID?) -> Element.ID? {
    firstIndex { $0.id == id }.map { self[($0 + offset + count) % count].id }
  }
}
