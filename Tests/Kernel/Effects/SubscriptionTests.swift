import FacetTestSupport
import FacetTesting
import Testing

struct SubscriptionTests {
  private struct State: Codable, Equatable {
    var period: Int?
    var label = "a"
    var log: [String] = []
  }

  private enum Action: Codable {
    case period(Int?)
    case label(String)
    case heard(String)
  }

  private let world = TestWorld()

  private func makeStore(_ subscriptions: @escaping @Sendable (State) -> [Subscription<Action>])
    -> Store<Sketch<State, Action>>
  {
    world.makeStore(
      Sketch(State(), subscriptions: subscriptions) { state, action in
        switch action {
        case .period(let period): state.period = period
        case .label(let label): state.label = label
        case .heard(let text): state.log.append(text)
        }
        return .none
      })
  }

  private func makeTimer() -> Store<Sketch<State, Action>> {
    makeStore { state in state.period.map { [.every(.seconds($0), send: .heard(state.label))] } ?? [] }
  }

  @Test func aTimerRunsForAsLongAsTheStateAsks() {
    let store = makeTimer()
    for (period, seconds) in [(nil, 5), (2, 5), (nil, 5)] {
      store.send(.period(period))
      world.advance(by: .seconds(seconds))
    }
    #expect(store.state.log == ["a", "a"])
  }

  @Test func aTimerKeepsItsBeatAndSendsTheLatestAction() {
    let store = makeTimer()
    store.send(.period(2))
    world.advance(by: .seconds(1))
    store.send(.label("b"))
    world.advance(by: .seconds(1))
    #expect(store.state.log == ["b"])
  }

  @Test func aNewIntervalRestartsATimer() {
    let store = makeTimer()
    store.send(.period(2))
    world.advance(by: .seconds(1))
    store.send(.period(3))
    world.advance(by: .seconds(2))
    #expect(store.state.log == [])
    world.advance(by: .seconds(1))
    #expect(store.state.log == ["a"])
  }

  @Test func twoTimersThatAreAlikeBothRun() {
    let store = makeStore { _ in ["x", "y"].map { .every(.seconds(1), send: .heard($0)) } }
    world.advance(by: .seconds(1))
    #expect(store.state.log == ["x", "y"])
  }

  @Test func anEffectRunsOnceForEachID() {
    let store = makeStore { [.effect(.after(1, .heard($0.label)), id: EffectID($0.label))] }
    store.send(.label("b"))
    world.advance(by: .seconds(5))
    #expect(store.state.log == ["b"])
  }

  @Test func aTopicJoinsModelsThatShareOnlyItsNameAndForm() {
    struct Sent: Codable { let text: String }
    struct Received: Codable { let text: String }
    let store = makeStore { $0.label == "a" ? [.on(Topic<Received>("news")) { .heard($0.text) }] : [] }
    let publisher = world.makeStore(logbook { .publish(Sent(text: $0), to: Topic("news")) })
    publisher.send("one")
    store.send(.label("deaf"))
    publisher.send("two")
    #expect(store.state.log == ["one"])
  }
}
