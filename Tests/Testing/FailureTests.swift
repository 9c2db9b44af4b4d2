import FacetKernel
import FacetTestSupport
import FacetTesting
import Testing

/// What the testers say when a test is wrong, and where.
struct FailureTests {
  private struct State: Codable, Equatable {
    var name = "a"
    var count = 0
  }

  private let failures = Locked<[(message: String, line: UInt)]>([])
  private let model = Sketch<State, Int>(State()) { state, amount in
    state.count += amount
    return [2: .send(10), 3: .after(1, 10, file: "App/Slow.swift", line: 7)][amount] ?? .none
  }

  private var messages: [String] { failures.current.map(\.message) }

  private func makeWorld(_ limits: Simulation.Limits = .init()) -> TestWorld {
    TestWorld(limits: limits) { [failures] message, place in
      failures.withLock { $0.append((message, place.line)) }
    }
  }

  @Test func aWrongStateShowsADiffAtTheCallersLine() {
    TestStore(model, world: makeWorld()).send(1) { $0.count = 5 }
    #expect(failures.current.map(\.line) == [#line - 1])
    #expect(
      messages == [
        """
        the state after 1 is not as expected (- expected, + actual):
            {
              "name": "a",
          -   "count": 5
          +   "count": 1
            }
        """
      ])
  }

  @Test func actionsMustBeReceived() {
    let store = TestStore(model, world: makeWorld())
    store.send(2) { $0.count = 2 }
    store.send(2) { $0.count = 14 }
    store.receive(11)
    store.receive(12)
    #expect(
      messages == [
        "before sending 2, effects had sent actions that the test did not receive:\n  10",
        "another action was received (- expected, + actual):\n  - 11\n  + 10",
        "expected 12, but no effect sent it",
      ])
  }

  @Test func workLeftOverIsNamedWhenTheStoreIsReleased() {
    TestStore(model, world: makeWorld()).send(3) { $0.count = 3 }
    #expect(
      messages == [
        "work is left over; advance time, answer it or cancel it:\n  an effect at App/Slow.swift:7"
      ])
  }

  @Test func aLenientStoreChecksOnlyWhatIsStated() {
    let store = TestStore(model, world: makeWorld(), isLenient: true)
    store.send(2)
    store.send(3) { $0.count = 15 }
    #expect(messages == [])
    store.send(1) { $0.name = "b" }
    store.finish()
    #expect(messages.count == 1)
  }

  @Test func takingARequestThatWasNotMadeListsThoseThatWere() {
    let world = makeWorld()
    let store = world.makeStore(logbook(start: .run { _ = try? await $0.request(Lookup("a")) }))
    #expect(throws: FacetError.self) { try world.take(Ticker.self) }
    #expect(messages == [#"no Ticker request is waiting; waiting: Lookup {"name":"a"}"#])
    #expect(store.state == [])
  }

  @Test func anEndlessChainOfActionsIsBrokenAndNamed() {
    let world = makeWorld(.init(actions: 500))
    let store = world.makeStore(Sketch<Int, String>(0) { _, action in .send(action) })
    store.send("again")
    world.settle()
    #expect(
      messages == [
        #"not at rest after 500 actions with time standing still; the last action was "again" in main"#
      ])
  }

  @Test func anEffectThatNeverReturnsIsGivenUpOnAndNamed() {
    let world = makeWorld(.init(realTime: .milliseconds(50)))
    let spinning = Effect<String>.run(file: "App/Spin.swift", line: 3) { _ in while !Task.isCancelled {} }
    withExtendedLifetime(world.makeStore(logbook(start: spinning))) { world.settle() }
    #expect(
      messages == [
        "not at rest after 50ms of real time; still running: an effect at App/Spin.swift:3 in main"
      ])
  }

  @Test func aWrongScreenShowsADiff() {
    let tester = ViewTester(Text("one\ntwo"), world: makeWorld())
    tester.expectRows(["one", "three"])
    tester.expectText("four")
    #expect(
      messages == [
        "the screen is not as expected (- expected, + actual):\n    one\n  - three\n  + two",
        "'four' is not on the screen:\n  | one\n  | two",
      ])
  }

  @Test func swiftTestingHearsOfAFailureAtTheCallersLine() {
    withKnownIssue {
      TestStore(model).send(1)
    } matching: { issue in
      issue.sourceLocation?.line == #line - 2 && issue.sourceLocation?.fileName == "FailureTests.swift"
    }
  }
}
