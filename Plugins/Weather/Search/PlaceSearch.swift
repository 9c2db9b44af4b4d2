import FacetUI

/// Finds places by name as the user types. Its parent acts on `chose`.
struct PlaceSearch: Feature {
  struct State: Codable, Equatable, Sendable {
    var query = ""
    var results = Loadable<[Place]>()
    var selection: Place.ID?

    var name: String { query.split(whereSeparator: \.isWhitespace).joined(separator: " ") }
    var places: [Place] { results.error == nil ? results.value ?? [] : [] }
    var selected: Place? { places.first { $0.id == selection } ?? places.first }
  }

  enum Action: ViewAction, Sendable {
    case queryChanged(String)
    case submitted
    case selected(Place.ID?)
    case chose(Place)

    var isEffectOnly: Bool { false }
  }

  let service: OpenMeteo
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .queryChanged(let query):
      (state.query, state.selection) = (query, nil)
      return search(&state, after: .milliseconds(300))
    case .submitted:
      // Results that are still shown during a search are those of an earlier query.
      if !state.results.isLoading, let place = state.selected { return .send(.chose(place)) }
      return search(&state, after: .zero)
    case .selected(let id): state.selection = id
    case .chose: break
    }
    return .none
  }

  private func search(_ state: inout State, after pause: Duration) -> Effect<Action> {
    // The service finds nothing for a single character.
    guard case let name = state.name, name.count >= 2 else {
      state.results = Loadable()
      return cancelLoad(\.results)
    }
    return load(\.results, after: pause) {
      try OpenMeteo.places(in: await $0.request(service.search(for: name)))
    }
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    TextField("City or postcode", text: send.binding(state.query, Action.queryChanged)) { send(.submitted) }
      .id("query").padding(vertical: 1)
    if !state.places.isEmpty {
      let selection = send.binding(state.selected?.id, Action.selected)
      List(state.places, selection: selection, onSubmit: { send(.chose($0)) }) { $0.title.lineLimit(1) }
        .id("results").dim(state.results.isLoading)
    } else if state.results.isLoading {
      Spinner("Searching…")
    } else if let error = state.results.error {
      Text(error.message).color(.error)
    } else {
      Text(state.results.value == nil ? "Type at least two letters." : "No place is called “\(state.name)”.")
        .color(.muted)
    }
  }
}
