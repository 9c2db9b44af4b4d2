import FacetKernel
import FacetTestSupport
import Testing

/// These use real threads. CI also runs them under Thread Sanitizer.
struct FairnessTests {
  @Test func aSenderReturnsThoughStreamsKeepTheQueueFull() async throws {
    let topic = Topic<Int>("ticks")
    let world = World()
    // Each tick that is applied brings the next, as two streaming effects that take turns would.
    let store = Store(
      Sketch<Int, Int>(0, subscriptions: { _ in [.on(topic) { $0 }] }) { count, _ in
        count += 1
        return count < 2_000 ? .publish(1, to: topic) : .none
      }, world: world)
    let appliedBySender = Locked(0)
    let isSender = TaskLocal(wrappedValue: false)
    store.listen { _ in if isSender.get() { appliedBySender.withLock { $0 += 1 } } }
    isSender.withValue(true) { _ = store.send(0) }
    #expect(appliedBySender.current < 100)
    #expect(await eventually { store.state == 2_000 })
  }

  @Test func aSendersOwnChainIsStillAppliedBeforeItReturns() {
    let store = Store(
      Sketch<Int, Int>(0) { count, _ in
        count += 1
        return count < 10_000 ? .send(0) : .none
      })
    store.send(0)
    #expect(store.state == 10_000)
  }

  @Test func aMessagePublishedWhileHeldOnesAreDeliveredTakesItsTurn() {
    let bus = TopicBus()
    let heard = Locked<[String]>([])
    _ = bus.listen(to: "t") { message in
      let text = (try? message.value.string) ?? ""
      heard.withLock { $0.append(text) }
      if text == "first" { bus.publish(Answer("third"), to: "t") }
    }
    bus.holding { for text in ["first", "second"] { bus.publish(Answer(text), to: "t") } }
    bus.publish(Answer("fourth"), to: "t")
    #expect(heard.current == ["first", "second", "third", "fourth"])
  }
}
