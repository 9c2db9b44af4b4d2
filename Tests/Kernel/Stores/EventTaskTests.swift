import FacetTestSupport
import FacetTesting
import Testing

struct EventTaskTests {
  @Test func finishingWaitsForTheEffectsOfFollowUpActions() async {
    let store = Store(
      logbook { ["start": .after(0.001, "middle"), "middle": .after(0.001, "end")][$0] ?? .none })
    await store.send("start").finish()
    #expect(store.state == ["start", "middle", "end"])
  }

  @Test func cancellingEndsWhatThatActionStartedAndNothingElse() {
    let world = TestWorld()
    let store = world.makeStore(logbook { $0.count < 3 ? .after(1, $0 + "+") : .none })
    let first = store.send("a")
    store.send("b")
    world.advance(by: .seconds(1))
    first.cancel()
    world.advance(by: .seconds(5))
    #expect(store.state == ["a", "b", "a+", "b+", "b++"])
  }

  @Test func cancellingTheWaitingTaskCancelsTheWork() async {
    let store = Store(logbook { _ in .after(1_000, "late") })
    let event = store.send("start")
    let waiter = Task { await event.finish() }
    waiter.cancel()
    await waiter.value
    #expect(event.isSettled)
    #expect(store.state == ["start"])
  }

  @Test func theFirstReplyOfTheActionOrOfAFollowUpIsItsResult() async throws {
    let store = Store(
      logbook { ["now": .merge(.reply(1), .reply(2)), "later": .after(0.001, "now")][$0] ?? .none })
    #expect(try await store.send("now").reply(as: Int.self) == 1)
    #expect(try await store.send("later").reply(as: Int.self) == 1)
    await #expect(throws: FacetError(.notFound, "the action ended without a reply")) {
      try await store.send("silent").reply(as: Int.self)
    }
  }

  @Test func anObservationKeepsAnEventFromFinishingButNotFromSettling() {
    let world = TestWorld()
    let endless = AsyncStream<String> { _ in }
    let store = world.makeStore(
      logbook {
        $0 == "start" ? .merge(.observe(endless) { $0 }, .sequence(.after(1, "a"), .after(1, "b"))) : .none
      })
    let event = store.send("start")
    world.advance(by: .seconds(1))
    #expect(!event.isSettled)
    world.advance(by: .seconds(1))
    #expect(event.isSettled)
  }

  @Test func releasingTheStoreEndsTheWait() async {
    var store: Store? = Store(logbook { _ in .after(1_000, "late") })
    let event = store?.send("start")
    #expect(event?.isSettled == false)
    store = nil
    await event?.finish()
    #expect(event?.isSettled == true)
  }
}
