import FacetUI

/// Two fields that follow each other. Only an edit sends an action, so they cannot chase each other in a loop.
struct Temperature: Feature {
  struct State: Codable, Equatable {
    var celsius = ""
    var fahrenheit = ""
  }

  enum Action: Codable {
    case celsiusChanged(String)
    case fahrenheitChanged(String)
  }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .celsiusChanged(let text):
      state.celsius = text
      state.fahrenheit = convert(text) { $0 * 9 / 5 + 32 } ?? state.fahrenheit
    case .fahrenheitChanged(let text):
      state.fahrenheit = text
      state.celsius = convert(text) { ($0 - 32) * 5 / 9 } ?? state.celsius
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    HStack(alignment: .center) {
      TextField(text: send.binding(state.celsius, Action.celsiusChanged))
        .id("celsius").border(title: "Celsius").frame(maxWidth: 20)
      Text("=")
      TextField(text: send.binding(state.fahrenheit, Action.fahrenheitChanged))
        .id("fahrenheit").border(title: "Fahrenheit").frame(maxWidth: 20)
    }
    .frame(height: 5).padding(1)
  }
}

/// The result to two decimal places, or `nil` if the text is not a number.
private func convert(_ text: String, by formula: (Double) -> Double) -> String? {
  guard let number = Double(text) else { return nil }
  let result = (formula(number) * 100).rounded() / 100
  guard result.isFinite else { return nil }
  return Int(exactly: result).map(String.init) ?? String(result)
}
