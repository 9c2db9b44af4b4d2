import FacetUI

/// Its marks are spread over the gaps between columns, of which one column has none.
struct Ruler: PlantedFeature {
  enum Action: Codable { case resized(width: Int) }

  let isMended: Bool
  let initialState = 80

  func update(_ width: inout Int, _ action: Action) -> Effect<Action> {
    if case .resized(let new) = action { width = new }
    return .none
  }

  func view(_ width: Int, send: Send<Action>) -> some View {
    let gaps = isMended ? max(width - 1, 1) : width - 1
    VStack { Text("\(1_000 / gaps) mm a column") }.grow().onResize { send(.resized(width: $0.width)) }
  }
}

/// Pages are counted in a loop that never ends once the page size is down to zero.
struct Pager: PlantedFeature {
  struct State: Codable, Equatable {
    var size = 3
    var pages = 4
  }

  enum Action: Codable { case fewer, more }

  let isMended: Bool
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    state.size = max(state.size + (action == .more ? 1 : -1), isMended ? 1 : 0)
    var rows = 12
    state.pages = 0
    while rows > 0 { (rows, state.pages) = (rows - state.size, state.pages &+ 1) }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    Text("\(state.pages) pages of \(state.size)")
    Button("Fewer") { send(.fewer) }
    Button("More") { send(.more) }
  }
}
