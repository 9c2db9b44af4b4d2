import FacetTesting
import Testing

private struct Tally: Feature {
  struct State: Codable, Equatable, Identifiable {
    var id = 0
    var count = 0
  }

  enum Action: Codable { case add }

  let initialState = State()
  let renderings: Locked<Int>

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    state.count += 1
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    renderings.withLock { $0 += 1 }
    Button("\(state.id): \(state.count)") { send(.add) }
  }
}

private struct Board: Feature {
  struct State: Codable, Equatable {
    var rows = (1...3).map { Tally.State(id: $0) }
    var extra: Tally.State? = Tally.State(id: 9)
  }

  enum Action: Codable {
    case row(Int, Tally.Action)
    case extra(Tally.Action)
  }

  let initialState = State()
  let rows: Children<State, Action, Tally>
  let extra: Child<State, Action, Tally>
  var children: [ChildLink<State, Action>] { [rows, extra] }

  init(_ tally: Tally) {
    rows = Children(tally, state: \.rows, action: Action.row)
    extra = Child(tally, state: \.extra, action: Action.extra)
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .row(let id, let action): rows.update(&state, id: id, action)
    case .extra(let action): extra.update(&state, action)
    }
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    ForEach(state.rows) { rows.view($0, send: send) }
    extra.view(state.extra, send: send)
  }
}

private struct Code: Feature {
  let initialState = ""

  func update(_ state: inout String, _ typed: String) -> Effect<String> {
    state = String(typed.prefix(5))
    return .none
  }

  func present(_ state: String) -> [String] { [state, "\(5 - state.count) to go"] }

  func view(_ state: [String], send: Send<String>) -> some View {
    TextField(text: send.binding(state[0]) { $0 })
    Text(state[1])
  }
}

struct FeatureTests {
  @Test func onlyTheChildThatChangedIsRenderedAgain() {
    let renderings = Locked(0)
    let tester = FeatureTester(Board(Tally(renderings: renderings)))
    tester.tap("2: 0")
    tester.tap("9: 0")
    #expect(tester.root.texts == ["1: 0", "2: 1", "3: 0", "9: 1"])
    #expect(renderings.current == 6)
  }

  @Test func aFieldLimitedToFiveCharactersShowsFiveOfSix() {
    let tester = FeatureTester(Code())
    tester.type("abcdef")
    tester.expectText("abcde")
    tester.expectText("abcdef", isShown: false)
    tester.expectText("0 to go")
  }
}
