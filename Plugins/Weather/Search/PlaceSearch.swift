import FacetUI

/// Finds places by name as the user types. Its parent acts on `chose`.
struct PlaceSearch: Feature {
  struct State: Codable, Equatable, Sendable {
    var query = ""
    var results: [Place] = []
    var selection: Place.ID?
    var isSearching = false
    var failure: String?

    var name: String { query.split(whereSeparator: \.isWhitespace).joined(separator: " ") }
    /// The service finds nothing for a single character.
    var isSearchable: Bool { name.count >= 2 }
  }

  enum Action: Codable, Sendable {
    case queryChanged(String)
    case submitted
    case found([Place])
    case failed(FacetError)
    case selected(Place.ID?)
    case chose(Place)
  }

  let service: OpenMeteo
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .queryChanged(let query):
      state.query = query
      guard state.isSearchable else {
        state = State(query: query)
        return .cancel(id: "search")
      }
      return search(&state).debounce(id: "search", for: .milliseconds(300))
    case .submitted:
      // Results that are still shown during a search are those of an earlier query.
      if !state.isSearching, let place = state.results.first(where: { $0.id == state.selection }) {
        return .send(.chose(place))
      }
      return state.isSearchable ? search(&state).cancellable(id: "search", cancelInFlight: true) : .none
    case .found(let places): state = State(query: state.query, results: places, selection: places.first?.id)
    case .failed(let error): state = State(query: state.query, failure: error.message)
    case .selected(let id): state.selection = id
    case .chose: break
    }
    return .none
  }

  private func search(_ state: inout State) -> Effect<Action> {
    (state.isSearching, state.failure) = (true, nil)
    return .run { [name = state.name] context in
      await context.send(.found(try OpenMeteo.places(in: await context.request(service.search(for: name)))))
    } catch: {
      .failed($0)
    }
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    VStack(spacing: 1) {
      TextField("City or postcode", text: send.binding(state.query, Action.queryChanged)) { send(.submitted) }
        .id("query")
        .autofocus()
      if !state.results.isEmpty {
        let selection = send.binding(state.selection, Action.selected)
        List(state.results, selection: selection, onSubmit: { send(.chose($0)) }) { $0.title.lineLimit(1) }
          .id("results")
          .dim(state.isSearching)
      } else if state.isSearching {
        Spinner("Searching…")
      } else if let failure = state.failure {
        Text(failure).color(.error)
      } else {
        Text(state.isSearchable ? "No place is called “\(state.name)”." : "Type at least two letters.").color(
          .muted)
      }
    }
  }
}
