import FacetTestSupport
import FacetTesting
import Testing

struct EffectScaleTests {
  private final class Witness: Sendable {
    func pass(_ amount: Int) -> Int { amount }
  }

  private static let count = 100_000

  @Test(arguments: ["merged", "folded", "sequenced", "chained"])
  func aHundredThousandEffectsFinishOnASmallStackAndAreFreed(shape: String) async throws {
    let outcome = Locked((total: 0, isSettled: false, isFreed: false))
    try await onThreads(1, stackSize: 1 << 20) { _ in
      let witness = Locked<Witness?>(Witness())
      weak let weakWitness = witness.current
      let store = Store(
        Sketch<Int, Int>(0) { total, amount in
          total += amount
          guard let witness = witness.withLock({ $0.take() }) else {
            return shape == "chained" && total < Self.count ? .send(1) : .none
          }
          return Self.effect(shape, first: Effect.send(1).map(witness.pass))
        })
      let isSettled = store.send(0).isSettled
      outcome.withLock { $0 = (store.state, isSettled, weakWitness == nil) }
    }
    #expect(outcome.current == (Self.count, true, true))
  }

  @Test func aHundredThousandTasksFinish() async {
    let store = Store(
      Sketch<Int, Int>(0) { total, amount in
        total += amount
        return amount == 0 ? .merge(repeatElement(.run { await $0.send(1) }, count: Self.count)) : .none
      })
    await store.send(0).finish()
    #expect(store.state == Self.count)
  }

  private static func effect(_ shape: String, first: Effect<Int>) -> Effect<Int> {
    let rest = repeatElement(Effect.send(1), count: count - 1)
    return switch shape {
    case "merged": .merge([first] + rest)
    case "folded": rest.reduce(first) { .merge($0, $1) }
    case "sequenced": rest.reduce(first) { .sequence($0, $1) }
    default: first
    }
  }
}
