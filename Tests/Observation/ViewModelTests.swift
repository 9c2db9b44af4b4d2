import FacetObservation
import FacetTestSupport
import Observation
import Testing

private struct Profile: Model {
  struct State: Codable, Equatable {
    var name = ""
    var visits = 0
  }

  struct ViewState: Codable, Equatable {
    var name: String
    var isRegular: Bool
  }

  enum Action: Codable {
    case nameChanged(String)
    case visited
  }

  let initialState = State()

  func present(_ state: State) -> ViewState { ViewState(name: state.name, isRegular: state.visits > 1) }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .nameChanged(let name): state.name = String(name.prefix(5))
    case .visited: state.visits += 1
    }
    return .none
  }
}

@MainActor
struct ViewModelTests {
  private let store = Store(Profile())
  private let woken = Locked<[String]>([])

  private func observe(_ name: String, _ read: () -> Any) {
    _ = withObservationTracking(read) { [woken] in woken.withLock { $0.append(name) } }
  }

  @Test func onlyObserversOfTheFieldThatChangedAreWoken() {
    let model = ViewModel(store)
    observe("name") { model.name }
    observe("isRegular") { model.isRegular }
    model.send(.visited)
    #expect(woken.current == [])
    model.send(.visited)
    #expect(woken.current == ["isRegular"])
    observe("all") { model.state }
    model.send(.nameChanged("Ada"))
    #expect(woken.current.sorted() == ["all", "isRegular", "name"])
    #expect(model.name == "Ada")
  }

  @Test func aChangeFromElsewhereArrivesOnTheMainActor() async throws {
    let model = ViewModel(store)
    observe("name") { model.name }
    try await onThreads(1) { [store] _ in store.send(.nameChanged("Ada")) }
    #expect(await eventually { woken.current == ["name"] })
    #expect(model.name == "Ada")
  }

  /// `@Bindable` makes its bindings of exactly this kind of key path.
  @Test func aFieldIsAReferenceWritableKeyPathThatSendsItsAction() {
    let model = ViewModel(store)
    let name: ReferenceWritableKeyPath<ViewModel<Profile>, String> =
      \.[.init(\.name, send: Profile.Action.nameChanged)]
    model[keyPath: name] = "Grace"
    #expect(store.state.name == "Grace")
    observe("name") { model[keyPath: name] }
    model[keyPath: name] = "Grace H"
    #expect(model[keyPath: name] == "Grace")
    #expect(woken.current == ["name"])
  }

  @Test func samplesShowDistinctStatesAndIgnoreActions() {
    let samples = ViewModel<Profile>.samples(4)
    #expect(Set(samples.map(\.name)).count == 4)
    samples[0].send(.nameChanged("Ada"))
    #expect(samples[0].name == "")
    let played = ViewModel.samples(50, of: Profile())
    #expect(played.allSatisfy { $0.name.count <= 5 } && Set(played.map(\.isRegular)) == [false, true])
  }

  @Test func aViewModelDoesNotOutliveItsOwners() {
    var model: ViewModel? = ViewModel(store)
    weak let released = model
    model = nil
    #expect(released == nil)
  }
}
