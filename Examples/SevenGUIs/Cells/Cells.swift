import FacetUI

/// Keeps a `Sheet`, and shows it in a `Spreadsheet`.
struct Cells: Feature {
  struct State: Codable, Equatable {
    var sheet = Sheet()
  }

  enum Action: Codable {
    case set(cell: String, formula: String)
  }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .set(let cell, let formula): if let address = Address(cell) { state.sheet.set(address, to: formula) }
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      Spreadsheet(sheet: state.sheet) { send(.set(cell: $0.description, formula: $1)) }
      Text("Try 5, =A0 or =div(sum(A0:A3), 4). There are also add, sub, mul, mod and prod.")
        .color(.muted).lineLimit(1)
    }
    .padding(horizontal: 1)
  }
}
