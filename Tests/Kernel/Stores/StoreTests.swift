import FacetTestSupport
import FacetTesting
import Testing

struct StoreTests {
  private let adder = Sketch<Int, Int>(0) { total, amount in
    total += amount
    return .none
  }

  @Test func listenersHearChangesAndNothingElse() {
    let store = Store(adder)
    let heard = Locked<[Int]>([])
    let token = store.listen { total in heard.withLock { $0.append(total) } }
    for amount in [1, 0, 2] { store.send(amount) }
    token.cancel()
    store.send(4)
    #expect(heard.current == [1, 3])
    #expect(store.state == 7)
  }

  @Test func aRunOfOneActionIsOneChangeThatEndsAtItsFirstEffect() {
    let store = Store(
      Sketch<Int, Int>(0) { total, amount in
        total += amount
        return total == 3 ? .send(100) : .none
      })
    let heard = Locked<[Int]>([])
    store.listen { total in heard.withLock { $0.append(total) } }
    let viewer = ViewerID(1)
    #expect(store.send(1, atMost: 10, from: viewer) == 3)
    #expect(store.send(1, atMost: 7, from: viewer) == 7)
    #expect(heard.current == [3, 103, 110])
  }

  @Test func actionsThatAListenerSendsRunOnceEachInOrder() {
    let store = Store(logbook())
    store.listen { [weak store] log in
      guard log == ["first"] else { return }
      for action in ["a", "b", "c"] { store?.send(action) }
      #expect(store?.state == ["first"])
    }
    store.send("first")
    #expect(store.state == ["first", "a", "b", "c"])
  }

  @Test func statesBeginWithTheCurrentOneAndEndWithTheStore() async {
    var store: Store? = Store(adder, state: 5)
    let states = store?.states()
    store?.send(1)
    store?.send(2)
    store = nil
    #expect(await states?.reduce([]) { $0 + [$1] } == [5, 6, 8])
  }

  @Test func theStartUpEffectSeesTheGivenState() {
    struct Greeter: Model {
      let initialState = "nobody"
      func start(_ state: String) -> Effect<String> { .send("hello, \(state)") }

      func update(_ state: inout String, _ action: String) -> Effect<String> {
        state = action
        return .none
      }
    }
    #expect(Store(Greeter(), state: "world").state == "hello, world")
  }

  @Test func releasingAStoreFreesItsTasksAndListeners() {
    final class Witness: Sendable {}
    let world = TestWorld()
    weak var weakStore: AnyObject?
    weak var weakWitness: Witness?
    do {
      let witness = Witness()
      let waiting = Effect<Int>.run { context in
        try? await context.sleep(for: .seconds(1_000))
        withExtendedLifetime(witness) {}
      }
      let timed = Sketch<Int, Int>(0, start: waiting) { _ in
        [.every(.seconds(1), send: 1)]
      } update: { total, amount in
        total += amount
        return .none
      }
      let store = world.makeStore(timed)
      store.listen { _ in withExtendedLifetime(witness) {} }
      world.advance(by: .seconds(3))
      #expect(store.state == 3)
      (weakStore, weakWitness) = (store, witness)
    }
    world.settle()
    #expect(weakStore == nil)
    #expect(weakWitness == nil)
  }
}
