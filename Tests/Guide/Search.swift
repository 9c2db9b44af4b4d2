import FacetUI

struct FindCities: Request, Equatable {
  typealias Response = [String]
  static let capability = "cities"
  var prefix: String
}

extension Topic<String> {
  static let chosenCity = Topic("cities.chosen")
}

struct Search: Feature {
  struct State: Codable, Equatable {
    var query = ""
    @Transient var cities = Loadable<[String]>()
  }

  enum Action: Codable, Equatable {
    case queryChanged(text: String)
    case chosen(String)
  }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .queryChanged(let text):
      state.query = text
      return load(\.cities, after: .milliseconds(300)) { try await $0.request(FindCities(prefix: text)) }
    case .chosen(let city):
      return .publish(city, to: .chosenCity)
    }
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    TextField("City", text: send.binding(state.query, Action.queryChanged))
    LoadingView(state.cities) { cities in
      ForEach(cities, id: \.self) { city in Button(city) { send(.chosen(city)) } }
    }
  }
}

extension Search.State: Sampled {
  static var samples: Samples<Self> {
    Samples()
      .including([Self(query: "Ber", cities: Loadable(["Bergen", "Berlin"]))])
      .values(["", "Par", "São"], for: \.query)
      .validated { state in
        guard !state.cities.isLoading else { throw FacetError(.invalid, "still loading") }
        return state
      }
  }
}
