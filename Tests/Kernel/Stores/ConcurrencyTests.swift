import FacetTestSupport
import FacetTesting
import Testing

/// These use real threads. CI also runs them under Thread Sanitizer.
struct ConcurrencyTests {
  private let counter = Sketch<Int, Int>(0) { count, _ in
    count += 1
    return .none
  }

  @Test func eightThreadsSendAndListenersSeeTheCountRiseInOrder() async throws {
    let store = Store(counter)
    let heard = Locked((last: 0, gaps: 0))
    store.listen { count in heard.withLock { $0 = (count, $0.gaps + (count == $0.last + 1 ? 0 : 1)) } }
    try await onThreads(8) { _ in
      for _ in 0..<100_000 { store.send(1) }
    }
    #expect(store.state == 800_000)
    #expect(heard.current == (800_000, 0))
  }

  @Test func aSenderThatWaitsSeesItsOwnAction() async throws {
    let store = Store(
      Sketch<[Int], Int>([0, 0, 0, 0]) { counts, thread in
        counts[thread] += 1
        return .none
      })
    let misses = Locked(0)
    try await onThreads(4) { thread in
      for round in 1...2_000 {
        store.send(thread).waitUntilApplied()
        if store.state[thread] != round { misses.withLock { $0 += 1 } }
      }
    }
    #expect(misses.current == 0)
  }

  @Test func effectsCancellationsAndListenersRaceWithoutLoss() async throws {
    let store = Store(
      Sketch<Int, Int>(0) { count, action in
        guard action > 0 else {
          count += 1
          return .none
        }
        return .merge(
          .run { await $0.send(0) }, Effect.after(1_000, 0).cancellable(id: "slow", cancelInFlight: true))
      })
    try await onThreads(4) { _ in
      for _ in 0..<500 {
        let token = store.follow { _ in }
        store.send(1)
        token.cancel()
      }
    }
    #expect(await eventually { store.state == 2_000 })
  }

  @Test func storesThatPublishToEachOtherDoNotDeadlock() async throws {
    let world = World()
    let stores = [("left", "right"), ("right", "left")].map { mine, theirs in
      let model = Sketch<Int, Bool>(0) { _ in
        [.on(Topic<Bool>(mine)) { $0 }]
      } update: { heard, isMessage in
        guard isMessage else { return .publish(true, to: Topic(theirs)) }
        heard += 1
        return .none
      }
      return Store(model, world: world)
    }
    try await onThreads(2) { side in
      for _ in 0..<2_000 { stores[side].send(false) }
    }
    // A sender leaves messages past its share to a task.
    #expect(await eventually { stores.map(\.state) == [2_000, 2_000] })
  }

  @Test func aStreamDeliversEveryItemInOrderAcrossThreads() async {
    var handlers = Handlers()
    handlers.register(Ticker.self) { _, emitter in
      for number in 1...2_000 { try await emitter.emit(number) }
    }
    let model = Sketch<Int, Int>(0) { last, number in
      if number == last + 1 { last = number }
      return number == 0
        ? .observe(Ticker()) {
          $0
        } catch: { _ in
          -1
        } : .none
    }
    let store = Store(model, world: World(handlers: handlers))
    await store.send(0).finish()
    #expect(store.state == 2_000)
  }
}
