import FacetUI

/// A long list whose rows differ throughout, above a field.
struct Reader: Feature {
  struct State: Codable, Equatable {
    var selection: Int? = 0
    var text = ""
    var submissions = 0
  }

  enum Action: Codable {
    case selected(Int?)
    case typed(String)
    case submitted
  }

  var initialState: State { State() }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .selected(let index): state.selection = index
    case .typed(let text): state.text = text
    case .submitted: state.submissions += 1
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      List(count: 100_000, selection: send.binding(state.selection, Action.selected)) { index in
        Text("row \(index) " + String(repeating: "\(index % 7)\(index % 11 % 10)", count: 35))
      }
      TextField("Type here", text: send.binding(state.text, Action.typed)) { send(.submitted) }
      Text("At \(state.selection ?? 0); submitted \(state.submissions)")
    }
  }
}
