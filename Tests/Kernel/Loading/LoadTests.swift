import FacetTestSupport
import FacetTesting
import Testing

private struct Fetch: Request {
  typealias Response = String
  static let capability = "test"
}

private struct Loader: Model {
  struct State: Codable, Equatable, Identifiable {
    var id = 0
    var text = Loadable<String>()
  }

  enum Action: Codable, Equatable { case load, later, retrying, named, cancel, cancelNamed, reset, loaded }

  let initialState = State()
  var loadsAtStart = false

  func start(_ state: State) -> Effect<Action> { loadsAtStart ? fetch() : .none }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .load: return fetch()
    case .later: return load(\.text, after: .seconds(1), then: .loaded) { try await $0.request(Fetch()) }
    case .retrying: return fetch(retry: .times(2))
    case .named: return fetch().cancellable(id: "outer")
    case .cancel: return cancelLoad(\.text)
    case .cancelNamed: return .cancel(id: "outer")
    case .reset: state.text = Loadable()
    case .loaded: break
    }
    return .none
  }

  private func fetch(retry: Retry = .never) -> Effect<Action> {
    load(\.text, retry: retry) { try await $0.request(Fetch()) }
  }
}

struct LoadTests {
  private let world = TestWorld()
  private let offline = FacetError(.unavailable, "offline")

  @Test func aFailureEndsTheWaitAndKeepsTheLastGoodValue() throws {
    let store = TestStore(Loader(loadsAtStart: true), world: world)
    #expect(store.state.text.isLoading)
    try world.take(Fetch.self).answer("one")
    store.receiveLoad { $0.text = Loadable("one") }
    store.send(.load) { $0.text = Loadable("one", isLoading: true) }
    try world.take(Fetch.self).fail(with: offline)
    store.receiveLoad { $0.text = Loadable("one", error: offline) }
    store.send(.later) { $0.text = Loadable("one", isLoading: true) }
    world.advance(by: .seconds(1))
    try world.take(Fetch.self).answer("two")
    store.receiveLoad { $0.text = Loadable("two") }
    store.receive(.loaded)
  }

  @Test func aNewerLoadEndsTheOlderWithNoGapInTheSpinner() throws {
    let store = world.makeStore(Loader())
    let spinner = Recorder(store) { $0.text.isLoading }
    store.send(.load)
    let older = try world.take(Fetch.self)
    store.send(.load)
    try world.take(Fetch.self).answer("newer")
    older.answer("older")
    #expect(store.state.text == Loadable("newer"))
    spinner.expect([false, true, false])
  }

  @Test(arguments: 0..<3) func howeverItIsCancelledNoSpinnerIsLeft(way: Int) throws {
    let store = world.makeStore(Loader(), state: .init(text: Loadable("kept")))
    let task = store.send(.named)
    let request = try world.take(Fetch.self)
    if way == 0 { task.cancel() } else { store.send(way == 1 ? .cancel : .cancelNamed) }
    world.settle()
    #expect(request.isOver && store.state.text == Loadable("kept"))
  }

  @Test func aFieldThatWasResetTakesNeitherTheAnswerNorItsAction() throws {
    let store = TestStore(Loader(), world: world)
    store.send(.later) { $0.text = Loadable(isLoading: true) }
    store.send(.reset) { $0.text = Loadable() }
    world.advance(by: .seconds(1))
    try world.take(Fetch.self).answer("late")
    store.receiveLoad()
  }

  @Test func itTriesAgainAfterLongerWaitsAndThenGivesUp() throws {
    let store = world.makeStore(Loader())
    store.send(.retrying)
    for wait in [1, 2] {
      try world.take(Fetch.self).fail(with: offline)
      world.advance(by: .seconds(wait) - .milliseconds(1))
      #expect(store.state.text == Loadable(error: offline))
      world.advance(by: .milliseconds(1))
      #expect(store.state.text == Loadable(isLoading: true, error: offline))
    }
    try world.take(Fetch.self).fail(with: offline)
    world.advance(by: .seconds(600))
    #expect(store.state.text == Loadable(error: offline))
  }

  @Test func aRefusalIsNotTriedAgain() throws {
    let store = world.makeStore(Loader())
    store.send(.retrying)
    try world.take(Fetch.self).fail(with: FacetError(.denied, "no"))
    world.advance(by: .seconds(600))
    #expect(!store.state.text.isLoading)
  }

  @Test func eachChildsLoadFillsItsOwnField() throws {
    struct Routed: Codable {
      let id: Int
      let action: Loader.Action
    }
    let link = Children(Loader(loadsAtStart: true), state: \[Loader.State].self, action: Routed.init)
    let parent = Sketch([Loader.State(id: 1), .init(id: 2)], children: [link]) {
      link.update(&$0, id: $1.id, $1.action)
    }
    let store = world.makeStore(parent)
    for text in ["a", "b"] { try world.take(Fetch.self).answer(text) }
    store.send(Routed(id: 2, action: .load))
    try world.take(Fetch.self).answer("c")
    #expect(store.state.map(\.text) == [Loadable("a"), Loadable("c")])
  }

  @Test func aLoadThatCannotReachItsStateIsReported() async throws {
    let reports = Locked<[String]>([])
    let parent = Sketch([Loader.State()]) { Loader().update(&$0[0], $1).map { $0 } }
    let store = Store(parent, world: World { report in reports.withLock { $0.append(report) } })
    await store.send(.load).finish()
    #expect(reports.current.first?.contains("a link in its parent's 'children'") == true)
  }

  @Test func onlyTheValueIsSaved() throws {
    let state = Loader.State(text: Loadable("kept", isLoading: true, error: offline))
    let saved = try world.makeStore(Loader(), state: state).savedState()
    #expect(try Store(Loader(), restoring: saved).state.text == Loadable("kept"))
  }
}
