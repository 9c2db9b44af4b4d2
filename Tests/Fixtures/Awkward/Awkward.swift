import FacetUI

struct Awkward: Feature {
  enum Action: Codable, Sendable {
    case `repeat`
    case set(value: Int)
  }

  let settings: Settings
  var initialState: Int { settings.needed }

  func update(_ state: inout Int, _ action: Action) -> Effect<Action> { .none }

  func view(_ state: Int, send: Send<Action>) -> some View { Text("\(state)") }
}
