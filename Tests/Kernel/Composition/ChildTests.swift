import FacetTestSupport
import FacetTesting
import Testing

private struct Parent: Model {
  enum Destination: Codable, Equatable {
    case add(Worker.State)
    case edit(worker: Worker.State)
    case about
  }

  struct State: Codable, Equatable, Identifiable {
    var id = 0
    var left = Worker.State()
    var right = Worker.State()
    var sheet: Worker.State?
    var destination: Destination?
    var rows: [Worker.State] = []
    var path = ScreenStack<Destination>()
  }

  enum Action: Codable {
    case left(Worker.Action)
    case right(Worker.Action)
    case sheet(Worker.Action)
    case add(Worker.Action)
    case edit(Worker.Action)
    case row(Int, Worker.Action)
    case screen(Int, Worker.Action)
    case replace(State)
  }

  let initialState = State()
  var dismissesOnResult = false

  let left = Child(Worker(), state: \State.left, action: Action.left)
  let right = Child(Worker(), state: \State.right, action: Action.right)
  let sheet = Child(Worker(), state: \State.sheet, action: Action.sheet)
  let add = Child(Worker(), state: \State.destination, case: Destination.add, action: Action.add)
  let edit = Child(Worker(), state: \State.destination, case: Destination.edit, action: Action.edit)
  let rows = Children(Worker(greets: true), state: \State.rows, action: Action.row)
  let screens = StackChildren(Worker(), state: \State.path, case: Destination.add, action: Action.screen)

  var children: [ChildLink<State, Action>] { [left, right, sheet, add, edit, rows, screens] }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .left(let action): return left.update(&state, action)
    case .right(let action): return right.update(&state, action)
    case .add(let action): return add.update(&state, action)
    case .edit(let action): return edit.update(&state, action)
    case .row(let id, let action): return rows.update(&state, id: id, action)
    case .screen(let id, let action): return screens.update(&state, id: id, action)
    case .sheet(let action):
      defer { if dismissesOnResult, case .got = action { state.sheet = nil } }
      return sheet.update(&state, action)
    case .replace(let replacement):
      state = replacement
      return .none
    }
  }
}

struct ChildTests {
  private let world = TestWorld()

  private func change(_ store: Store<Parent>, _ edit: (inout Parent.State) -> Void) {
    var state = store.state
    edit(&state)
    store.send(.replace(state))
    world.settle()
  }

  @Test func siblingsDoNotShareEffectIDs() throws {
    let store = world.makeStore(Parent())
    for action in [Parent.Action.left(.load), .right(.load), .left(.cancel)] { store.send(action) }
    try world.take(Lookup.self).answer("done")
    #expect([store.state.left.log, store.state.right.log] == [[], ["done"]])
  }

  @Test func aChildDismissedAsItsFirstResultStartsASecondRequestLeavesNothingPending() throws {
    let store = TestStore(Parent(dismissesOnResult: true), state: Parent.State(sheet: Worker.State()))
    store.send(.sheet(.load))
    try store.world.take(Lookup.self).answer("more")
    store.receive(.sheet(.got("more"))) { $0.sheet = nil }
  }

  @Test func aReplacementGetsNothingStale() throws {
    let store = world.makeStore(Parent(), state: Parent.State(sheet: Worker.State(id: 1)))
    store.send(.sheet(.load))
    let request = try world.take(Lookup.self)
    change(store) { $0.sheet = Worker.State(id: 2) }
    #expect(request.isOver)
    request.answer("stale")
    #expect(store.state.sheet == Worker.State(id: 2))
  }

  @Test func replacingAnAncestorCancelsAllBelowIt() throws {
    enum Action: Codable {
      case parent(Parent.Action)
      case replace
    }
    let parent = Child(Parent(), state: \Parent.State.self, action: Action.parent)
    let store = world.makeStore(
      Sketch(Parent.State(), children: [parent]) { state, action in
        if case .parent(let action) = action { return parent.update(&state, action) }
        state.id += 1
        return .none
      })
    store.send(.parent(.left(.load)))
    let request = try world.take(Lookup.self)
    store.send(.replace)
    request.answer("stale")
    #expect(store.state.left.log == [])
  }

  @Test func aParentMayEditAChildWithoutDisturbingIt() throws {
    let store = world.makeStore(Parent(), state: Parent.State(sheet: Worker.State()))
    store.send(.sheet(.load))
    change(store) { $0.sheet?.log = ["edited"] }
    try world.take(Lookup.self).answer("done")
    #expect(store.state.sheet?.log == ["edited", "done"])
  }

  @Test func casesOfADestinationAreApartEvenWithTheSameModel() throws {
    let store = world.makeStore(Parent(), state: Parent.State(destination: .add(Worker.State())))
    store.send(.edit(.tick))
    store.send(.add(.load))
    let request = try world.take(Lookup.self)
    change(store) { $0.destination = .edit(worker: Worker.State()) }
    #expect(request.isOver)
    store.send(.edit(.toggle))
    world.advance(by: .seconds(1))
    #expect(store.state.destination == .edit(worker: Worker.State(log: ["tick"], isTicking: true)))
  }

  @Test func listedChildrenStartKeepRunningWhenMovedAndStopWhenRemoved() {
    let store = world.makeStore(Parent())
    change(store) { $0.rows = (1...3).map { Worker.State(id: $0, isTicking: true) } }
    world.advance(by: .milliseconds(600))
    change(store) { $0.rows = [$0.rows[2], $0.rows[0]] }
    world.advance(by: .milliseconds(600))
    #expect(store.state.rows.map(\.log) == [["hello 3", "tick"], ["hello 1", "tick"]])
  }

  @Test func aPoppedScreenIsCancelledAndThoseBelowKeepRunning() throws {
    let store = world.makeStore(Parent())
    change(store) {
      for screen in [.add(Worker.State()), .about, .add(Worker.State())] as [Parent.Destination] {
        $0.path.push(screen)
      }
    }
    for id in [0, 2] { store.send(.screen(id, .load)) }
    let (below, top) = (try world.take(Lookup.self), try world.take(Lookup.self))
    change(store) {
      $0.path.pop()
      $0.path.push(.add(Worker.State()))
    }
    top.answer("stale")
    below.answer("done")
    #expect(
      store.state.path.entries.map(\.screen) == [
        .add(Worker.State(log: ["done"])), .about, .add(Worker.State()),
      ])
  }

  @Test func anUndeclaredLinkAndADuplicateIDAreDiagnosed() {
    let reports = Locked<Set<String>>([])
    let world = World { report in reports.withLock { _ = $0.insert(report) } }
    let link = Child(Worker(), state: \Parent.State.left, action: Parent.Action.left)
    Store(Sketch(Parent.State()) { state, _ in link.update(&state, .tick) }, world: world).send(.left(.tick))
    _ = Store(Parent(), state: Parent.State(rows: [Worker.State(), Worker.State()]), world: world)
    #expect(
      reports.current == [
        "Worker was updated through a link that its parent does not list in 'children', "
          + "so it is never started, and its effects outlive it; add the link there",
        "two Worker children have the id 0; only the first is run",
      ])
  }
}
