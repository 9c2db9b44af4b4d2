import FacetUI

/// It takes six particular taps in a row, of eight buttons, to ship an order that was refunded. Any other tap starts
/// over, and the screen shows nothing of how far it has come.
struct Wizard: PlantedFeature {
  enum Action: String, Codable, CaseIterable {
    case add, coupon, review, pay, back, refund, ship, help
  }

  struct State: Codable, Equatable {
    var stage = 0
    var isShipped = false
  }

  private static let path: [Action] = [.add, .review, .pay, .back, .refund, .ship]

  let isMended: Bool
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    state.stage = Self.path[state.stage] == action ? state.stage + 1 : 0
    if state.stage == Self.path.count { state = State(isShipped: !isMended) }
    return .none
  }

  func present(_ state: State) -> Bool { state.isShipped }

  func view(_ isShipped: Bool, send: Send<Action>) -> some View {
    ForEach(Action.allCases, id: \.rawValue) { action in Button(action.rawValue) { send(action) } }
  }
}

extension Wizard: FeatureInvariants {
  func invariants(_ state: State) -> KeyValuePairs<String, Bool> {
    ["a refunded order is never shipped": !state.isShipped]
  }
}
