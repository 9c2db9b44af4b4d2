import FacetTestSupport
import FacetTesting
import Testing

struct CancellationTests {
  private let world = TestWorld()

  /// Each action that begins with `?` starts `wrap` of an effect that echoes the rest; `cancel` cancels "id".
  private func makeStore(_ wrap: @escaping @Sendable (String) -> Effect<String>) -> Store<
    Sketch<[String], String>
  > {
    world.makeStore(
      Sketch([]) { echoes, action in
        if action == "cancel" { return .cancel(id: "id") }
        if action.first == "?" { return wrap(String(action.dropFirst())) }
        echoes.append(action)
        return .none
      })
  }

  @Test func anIDMeansNothingToAnotherStore() {
    let stores = (0..<2).map { _ in makeStore { Effect.after(1, $0).cancellable(id: "id") } }
    for store in stores { store.send("?a") }
    stores[0].send("cancel")
    world.advance(by: .seconds(1))
    #expect(stores.map(\.state) == [[], ["a"]])
  }

  @Test(arguments: [(false, ["a", "b"]), (true, ["b"])])
  func effectsInFlightAreCancelledOnlyIfAsked(cancelInFlight: Bool, expected: [String]) {
    let store = makeStore { Effect.after(1, $0).cancellable(id: "id", cancelInFlight: cancelInFlight) }
    store.send("?a")
    store.send("?b")
    world.advance(by: .seconds(1))
    #expect(store.state == expected)
  }

  @Test func anEffectThatIgnoresItsCancellationIsNotHeard() {
    let store = makeStore { text in
      Effect.run { context in
        try? await context.sleep(for: .seconds(1))
        await context.send(text)
      }
      .cancellable(id: "id")
    }
    store.send("?a")
    world.settle()
    store.send("cancel")
    world.advance(by: .seconds(1))
    #expect(store.state == [])
  }

  @Test func aSequenceGoesOnAfterACancelledPartButNotOnceCancelledItself() {
    let part = makeStore { .sequence(Effect.after(1, "skipped").cancellable(id: "id"), .send($0)) }
    let whole = makeStore { Effect.sequence(.after(1, "skipped"), .send($0)).cancellable(id: "id") }
    for action in ["?a", "cancel"] {
      part.send(action)
      whole.send(action)
    }
    world.advance(by: .seconds(1))
    #expect([part.state, whole.state] == [["a"], []])
  }

  @Test func debouncingAndCancellingGiveTheSameResultTenThousandTimes() {
    var outcomes: Set<[String]> = []
    for _ in 0..<10_000 {
      let store = makeStore { Effect.send($0).debounce(id: "id", for: .milliseconds(300)) }
      for (action, pause) in [("?a", 299), ("?ab", 300), ("?abc", 299), ("cancel", 1_000)] {
        store.send(action)
        world.advance(by: .milliseconds(pause))
      }
      outcomes.insert(store.state)
    }
    #expect(outcomes == [["ab"]])
  }

  @Test(arguments: [(true, ["1", "3", "4", "6"]), (false, ["1", "4"])])
  func aSecondBurstThroughAThrottleNeverRepeatsTheFirst(keepsLatest: Bool, expected: [String]) {
    let store = makeStore { Effect.send($0).throttle(id: "id", for: .seconds(1), keepsLatest: keepsLatest) }
    for burst in [1...3, 4...6] {
      for number in burst { store.send("?\(number)") }
      world.advance(by: .seconds(5))
    }
    #expect(store.state == expected)
  }

  @Test func aThrottledEffectThatHasStartedOutlivesTheNextButNotACancel() {
    let store = makeStore { Effect.after(10, $0).throttle(id: "id", for: .seconds(1)) }
    for action in ["?a", "?b", "?c"] {
      store.send(action)
      world.advance(by: .milliseconds(600))
    }
    world.advance(by: .seconds(20))
    #expect(store.state == ["a", "b", "c"])
    for action in ["?d", "?e", "cancel"] { store.send(action) }
    world.advance(by: .seconds(20))
    #expect(store.state == ["a", "b", "c"])
  }
}
