import FacetUI
import Testing

@testable import FacetFlows

struct ChildInvariantTests {
  private func outcome(overfilling place: String) async throws -> String? {
    var sandbox = try Sandbox()
    sandbox.runner = FlowRunner(plugins: [
      try Plugin(Kitchen(), manifest: "{id: kitchen, feature: Kitchen, actions: {overfill: }}")
    ])
    let flow = "steps: [see: Kitchen, send: {action: overfill, args: {place: \(place)}}]"
    return try await sandbox.outcome(of: flow, feature: "kitchen")
  }

  @Test(arguments: [
    ("always", "Cup"), ("optional", "Cup"), ("destination", "Cup"), ("list", "Cup 8"), ("stack", "Cup 0"),
    ("deep", "Cup > Cup 2 > Cup 3"),
  ])
  func aChildsRuleFailsTheStepThatBreaksIt(place: String, child: String) async throws {
    let report = try #require(await outcome(overfilling: place))
    #expect(
      report.hasPrefix("a.flow.yaml:1:23: error: an invariant of 'kitchen' does not hold: it never spills"))
    #expect(report.contains("\n  in the child: \(child)\n"), "\(report)")
  }

  @Test func childrenThatKeepTheirRulesPass() async throws {
    #expect(try await outcome(overfilling: "nowhere") == nil)
  }
}

private struct Cup: FeatureInvariants {
  struct State: Codable, Equatable, Identifiable {
    var id = 1
    var level = 0
    var inner: [State] = []
  }

  enum Action: Codable { case nothing }

  let initialState = State()
  var children: [ChildLink<State, Action>] { [Children(Cup(), state: \.inner) { _, _ in .nothing }] }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> { .none }
  func invariants(_ state: State) -> KeyValuePairs<String, Bool> { ["it never spills": state.level <= 10] }
}

private struct Kitchen: Feature {
  enum Place: Codable, Equatable { case cup(Cup.State) }

  struct State: Codable, Equatable {
    var always = Cup.State()
    var optional: Cup.State?
    var destination: Place?
    var list = [Cup.State()]
    var stack = ScreenStack<Place>()
  }

  enum Action: Codable {
    case overfill(place: String)
    case nothing
  }

  let initialState = State()

  var children: [ChildLink<State, Action>] {
    [
      Child(Cup(), state: \State.always) { _ in .nothing },
      Child(Cup(), state: \State.optional) { _ in .nothing },
      Child(Cup(), state: \State.destination, case: Place.cup) { _ in .nothing },
      Children(Cup(), state: \State.list) { _, _ in .nothing },
      StackChildren(Cup(), state: \State.stack, case: Place.cup) { _, _ in .nothing },
    ]
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    guard case .overfill(let place) = action else { return .none }
    let full = Cup.State(id: 8, level: 11)
    switch place {
    case "always": state.always = full
    case "optional": state.optional = full
    case "destination": state.destination = .cup(full)
    case "list": state.list.append(full)
    case "stack": for cup in [full, Cup.State()] { state.stack.push(.cup(cup)) }
    case "deep": state.always.inner = [Cup.State(id: 2, inner: [Cup.State(id: 3, level: 11)])]
    default: state.optional = Cup.State()
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View { Text("Kitchen") }
}
