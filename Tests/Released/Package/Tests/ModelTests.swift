// swift-format-ignore-file
import FacetObservation
import FacetTesting
import Testing

@testable import PlannerPlugin

/// A model with a view state, destinations, a stack of screens and a stream.
struct Journey: Model {
  enum Screen: Codable, Equatable { case job(Job.State) }

  struct State: Codable, Equatable {
    var sheet: Screen?
    var path = ScreenStack<Screen>()
    var lines: ChunkedArray<String> = []
  }

  enum Action: Codable, Equatable {
    case open, back, follow, stop
    case line(String)
    case sheet(Job.Action)
    case screen(Int, Job.Action)
  }

  let initialState = State()
  let sheet = Child(Job(), state: \State.sheet, case: Screen.job, action: Action.sheet)
  let screens = StackChildren(Job(), state: \State.path, case: Screen.job, action: Action.screen)

  var children: [ChildLink<State, Action>] { [sheet, screens] }

  func present(_ state: State) -> [String] { Array(state.lines) }

  func start(_ state: State) -> Effect<Action> { .sequence(.send(.line("one")), Effect.send("two").map(Action.line)) }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .open: state.path.push(.job(Job.State(id: 1, title: "Tea", isRunning: true)))
    case .back: state.path.pop()
    case .follow:
      return .observe(Files.stream("/app.log", follow: true)) { .line(String(decoding: $0.data, as: UTF8.self)) }
      catch: { .line($0.code.rawValue) }
      .cancellable(id: EffectID(1), cancelInFlight: true)
    case .stop: return .merge(.cancel(id: EffectID(1)), .none)
    case .line(let line): state.lines.append(line)
    case .sheet(let action): return sheet.update(&state, action)
    case .screen(let id, let action): return screens.update(&state, id: id, action)
    }
    return .none
  }
}

struct ModelTests {
  @Test func aStreamIsObservedUntilItIsCancelled() throws {
    let store = TestStore(Journey(), isLenient: true)
    store.send(.follow)
    let stream = try store.world.take(Files.Stream.self)
    stream.emit(Files.Chunk(data: Array("three".utf8)))
    store.receive(where: { $0 == .line("three") })
    store.send(.stop)
    #expect(stream.isOver && stream.request.follow)
    #expect(store.viewState == ["one", "two", "three"])
  }

  @Test func aScreenRunsWhileItIsOnTheStack() {
    let world = TestWorld()
    let store = world.makeStore(Journey())
    let tops = Recorder(store) { (state: Journey.State) in state.path.top?.screen }
    store.send(.open)
    world.advance(by: .seconds(60))
    store.send(.back)
    world.advance(by: .seconds(60))
    #expect(tops.values.suffix(2) == [.job(Job.State(id: 1, title: "Tea", isRunning: true, minutes: 1)), nil])
  }

  @Test func aStoreRunsByItself() async throws {
    let store = Store(Planner(settings: .init()), world: World(handlers: .memoryStorage()))
    let token: ListenerToken = store.listen { _ in }
    let task: EventTask = store.send(.add(title: "Tea"))
    await task.finish()
    token.cancel()
    #expect(try await store.send(.count).reply(as: Int.self) == 1)
    #expect(await store.states().first { _ in true }?.jobs.map(\.title) == ["Tea"])
  }

  @Test @MainActor func aViewModelBindsAField() {
    let model = ViewModel(TestWorld().makeStore(Search()))
    model[.init(\.query, send: Search.Action.typed)] = "St"
    #expect(model.query == "St" && model.state.found == [])
    #expect(ViewModel<Search>.samples(2).first?.found == ["Review"])
  }

  @Test func valuesAndRequestsHaveTheirForms() throws {
    func name(of value: Value) -> String {
      switch value {
      case .null, .bool, .int, .uint, .double, .string: "scalar"
      case .array, .object: "collection"
      }
    }
    let value = try Value(json: #"{"b":[1,2.5,null],"a":true}"#)
    #expect(name(of: value) == "collection" && value.json == #"{"b":[1,2.5,null],"a":true}"#)
    #expect(HTTP.get("http://a.test/", query: ["q": "a b"]).url == "http://a.test/?q=a%20b")
    #expect(try HTTP.Response(headers: ["etag": "1"], text: "[1]").validated().decoded(as: [Int].self) == [1])
    #expect(try Value(encoding: Program.run(.shell("ls | wc")))["command"] == "ls | wc")
    #expect(try Value(encoding: Files.write("hi", to: "/a"))["data"] == "hi")
  }
}
