import FacetTesting
import Testing

/// The custom request of docs/requests.md.
struct Roll: Request {
  typealias Response = Int
  static let capability = "dice"
  static let operation = "roll"
  var sides: Int
}

struct Dice: Feature {
  enum Action: Codable {
    case roll
    case rolled(Int)
    case failed(FacetError)
  }

  let initialState = "Not rolled"

  var handlers: Handlers {
    var handlers = Handlers()
    handlers.register(Roll.self) { roll, _ in Int.random(in: 1...max(roll.sides, 1)) }
    return handlers
  }

  func update(_ state: inout String, _ action: Action) -> Effect<Action> {
    switch action {
    case .roll:
      return .run { context in
        let number = try await context.request(Roll(sides: 6))
        _ = try await context.request(Storage.set("last", to: number))
        await context.send(.rolled(number))
      } catch: { error in
        .failed(error)
      }
    case .rolled(let number): state = "\(number)"
    case .failed(let error): state = error.message
    }
    return .none
  }

  func view(_ state: String, send: Send<Action>) -> some View { Button(state) { send(.roll) } }
}

struct DiceTests {
  @Test func aCustomRequestIsChainedWithABuiltInOne() throws {
    let store = TestStore(Dice(), world: TestWorld(handlers: Dice().handlers), isLenient: true)
    store.send(.roll)
    let saving = try store.world.take(Storage.Set.self)
    saving.answer(Done())
    #expect(saving.request.value.json == store.state && (1...6).contains(Int(store.state) ?? 0))
  }
}
