import FacetUI

struct FindCities: Request, Equatable {
  typealias Response = [String]
  static let capability = "cities"
  static let operation = "find"
  var prefix: String
}

extension Topic<String> {
  static let chosenCity = Topic("cities.chosen")
}

struct Search: Feature {
  struct State: Codable, Equatable {
    var query = ""
    @Transient var results: [String] = []
    @Transient var problem: String?
  }

  enum Action: Codable, Equatable {
    case queryChanged(text: String)
    case found([String])
    case failed(FacetError)
    case chosen(String)
  }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .queryChanged(let text):
      state.query = text
      return .run { context in
        await context.send(.found(try await context.request(FindCities(prefix: text))))
      } catch: { error in
        .failed(error)
      }
      .debounce(id: "search", for: .milliseconds(300))
    case .found(let cities):
      (state.results, state.problem) = (cities, nil)
    case .failed(let error):
      state.problem = error.message
    case .chosen(let city):
      return .publish(city, to: .chosenCity)
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    TextField("City", text: send.binding(state.query, Action.queryChanged))
    if let problem = state.problem { Text(problem).color(.error) }
    ForEach(state.results, id: \.self) { city in
      Button(city) { send(.chosen(city)) }
    }
  }
}

extension Search.State: Sampled {
  static var samples: Samples<Self> {
    Samples()
      .including([Self(query: "Ber", results: ["Bergen", "Berlin"])])
      .values(["", "Par", "São"], for: \.query)
      .validated { state in
        guard state.problem == nil || state.results.isEmpty else { throw FacetError(.invalid, "both") }
        return state
      }
  }
}
