import FacetTestSupport
import FacetTesting
import Testing

@testable import FacetKernel

struct SourceTests {
  private struct Quote: Request {
    typealias Response = Int
    static let capability = "market"
    static let operation = "quote"
    var symbol: String
  }

  private struct Prices: Source {
    struct State: Codable, Equatable {
      var prices: [Int] = []
      var askings = 0
    }

    enum Action: Codable {
      case ask, count, refuse
      case got(Int)
    }

    var symbol = "a"
    let initialState = State()

    func start(_ state: State) -> Effect<Action> { .send(.ask) }
    func present(_ state: State) -> [Int] { state.prices }

    func update(_ state: inout State, _ action: Action) -> Effect<Action> {
      switch action {
      case .ask:
        state.askings += 1
        return .run { context in
          if let price = try? await context.request(Quote(symbol: symbol)) { await context.send(.got(price)) }
        }
      case .count: return .reply(state.askings)
      case .refuse: return .fail(FacetError(.denied, "closed"))
      case .got(let price): state.prices.append(price)
      }
      return .none
    }
  }

  private struct Ticker: Model {
    struct State: Codable, Equatable {
      var symbol: String? = "a"
      var prices: [Int] = []
      var changes = 0
    }

    enum Action: Codable {
      case follow(String?)
      case tell(Prices.Action)
      case changed([Int])
    }

    /// How long it works on each change.
    var effort: Duration?
    let initialState = State()

    func subscriptions(_ state: State) -> [Subscription<Action>] {
      guard let symbol = state.symbol else { return [] }
      return [
        .source(Prices(symbol: symbol), startingFrom: .init(prices: state.prices), send: Action.changed)
      ]
    }

    func update(_ state: inout State, _ action: Action) -> Effect<Action> {
      switch action {
      case .follow(let symbol): state.symbol = symbol
      case .tell(let action): return .send(action, to: Prices(symbol: state.symbol ?? ""))
      case .changed(let prices):
        (state.prices, state.changes) = (prices, state.changes + 1)
        if let effort { return .run { try? await $0.sleep(for: effort) } }
      }
      return .none
    }
  }

  private let world = TestWorld()

  @Test func subscribersShareOneRunAndALatecomerHasItsStateAtOnce() throws {
    let early = (0..<3).map { _ in world.makeStore(Ticker()) }
    try world.take(Quote.self).answer(7)
    let late = world.makeStore(Ticker())
    #expect((early + [late]).map(\.state.prices) == [[7], [7], [7], [7]])
    late.send(.tell(.ask))
    try world.take(Quote.self).answer(8)
    #expect(
      early[0].state.prices == [7, 8] && late.send(.tell(.count)).answer.flatMap { try? $0.value } == 2)
    // Asking changed the source's state, but not what its subscribers see.
    #expect(late.state.changes == 2)
  }

  @Test func itEndsWithItsLastSubscriber() throws {
    let first = world.makeStore(Ticker())
    var second: Store<Ticker>? = world.makeStore(Ticker())
    let request = try world.take(Quote.self)
    first.send(.follow(nil))
    world.settle()
    #expect(!request.isOver && second != nil)
    second = nil
    world.settle()
    #expect(request.isOver)
  }

  @Test func anUnequalSourceIsAnotherAndStartsFromWhatItsFirstSubscriberGives() throws {
    let (staying, moving) = (world.makeStore(Ticker()), world.makeStore(Ticker()))
    try world.take(Quote.self).answer(1)
    moving.send(.follow("b"))
    let request = try world.take(Quote.self)
    request.answer(2)
    #expect(request.request.symbol == "b" && moving.state.prices == [1, 2] && staying.state.prices == [1])
  }

  @Test func sendingLastsUntilTheSourceAndThenTheSubscriberHaveFinished() throws {
    let store = world.makeStore(Ticker(effort: .seconds(1)))
    try world.take(Quote.self).answer(1)
    let task = store.send(.tell(.ask))
    let request = try world.take(Quote.self)
    world.advance(by: .seconds(5))
    #expect(!task.isSettled)
    request.answer(2)
    #expect(!task.isSettled && store.state.prices == [1, 2])
    world.advance(by: .seconds(1))
    #expect(task.isSettled)
  }

  @Test func aSenderThatLeavesDoesNotTakeTheWorkFromTheOthers() throws {
    let (leaving, staying) = (world.makeStore(Ticker()), world.makeStore(Ticker()))
    try world.take(Quote.self).answer(1)
    leaving.send(.tell(.ask)).cancel()
    leaving.stop()
    try world.take(Quote.self).answer(2)
    #expect(staying.state.prices == [1, 2])
  }

  @Test func aFailureReachesTheSender() async {
    let task = world.makeStore(Ticker()).send(.tell(.refuse))
    #expect(task.failure == FacetError(.denied, "closed"))
    await #expect(throws: FacetError(.denied, "closed")) { try await task.reply(as: Int.self) }
  }

  @Test func sendingWithoutSubscribingIsAMistake() {
    let reports = Locked<[String]>([])
    let store = Store(
      Ticker(), state: .init(symbol: nil), world: World { text in reports.withLock { $0.append(text) } })
    let task = store.send(.tell(.ask))
    #expect(task.isSettled && reports.current == [task.failure?.message])
    #expect(reports.current.first?.contains("Prices that is not among") == true)
  }

  @Test func aTestStoreReceivesEachChange() throws {
    let store = TestStore(Ticker())
    store.receive(.changed([])) { $0.changes = 1 }
    try store.world.take(Quote.self).answer(3)
    store.receive(.changed([3])) { ($0.prices, $0.changes) = ([3], 2) }
  }

  @Test func subscribersOnManyThreadsShareOneSourceAndLeaveNone() async {
    let count = Locked(0)
    var handlers = Handlers()
    handlers.register(Quote.self) { _, _ in count.withLock { exchange(&$0, with: $0 + 1) } }
    let world = World(handlers: handlers)
    let stores = await withTaskGroup { group in
      for _ in 0..<20 {
        group.addTask {
          let store = Store(Ticker(), world: world)
          await store.send(.tell(.ask)).finish()
          #expect(!store.state.prices.isEmpty)
          return store
        }
      }
      return await group.reduce(into: []) { $0.append($1) }
    }
    #expect(await eventually { stores.allSatisfy { $0.state.prices.count == 21 } })
    #expect(count.current == 21 && world.sources.count == 1)
    for store in stores { store.stop() }
    #expect(await eventually { world.sources.count == 0 })
  }

  @Test func anEffectWaitsForThoseWithANameButNotForItself() {
    let store = world.makeStore(
      Sketch<Int, String>(0) { _, action in
        switch action {
        case "work": .run { try? await $0.sleep(for: .seconds(2)) }.cancellable(id: "work")
        case "itself": .wait(for: "own").cancellable(id: "own")
        default: .wait(for: "work")
        }
      })
    #expect(store.send("wait").isSettled && store.send("itself").isSettled)
    store.send("work")
    let task = store.send("wait")
    world.advance(by: .seconds(1))
    store.send("work")
    #expect(!task.isSettled)
    world.advance(by: .seconds(1))
    #expect(task.isSettled)
  }
}
