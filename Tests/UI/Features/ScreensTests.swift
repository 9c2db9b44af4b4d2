import FacetTesting
import Testing

private struct Fetch: Request {
  typealias Response = String
  static let capability = "test"
}

private struct Folder: Feature {
  struct State: Codable, Equatable {
    var name = ""
    @Transient var note = Loadable<String>()
  }

  enum Action: Codable { case opened(String) }

  let initialState = State()

  func start(_ state: State) -> Effect<Action> { load(\.note) { try await $0.request(Fetch()) } }
  func update(_ state: inout State, _ action: Action) -> Effect<Action> { .none }

  func view(_ state: State, send: Send<Action>) -> some View {
    LoadingView(state.note) { note in
      Button(note) {}
      Holding(Int?.some(0)) { selection in
        List(count: 100, selection: selection, onSubmit: { send(.opened("\(state.name)\($0)")) }) {
          Text("item \($0)")
        }
        .id("items")
      }
    }
  }
}

private struct Browser: Feature {
  enum Screen: Codable, Equatable {
    case folder(Folder.State)
    case about
  }

  enum Action: Codable {
    case pushed(Screen)
    case closed
    case screen(ScreenAction<Screen>)
  }

  let initialState = ScreenStack<Screen>()

  var screens: Screens<Self, Screen> {
    Screens(\.self, action: Action.screen) { screen in
      switch screen {
      case .folder(let folder): .feature(Folder(), folder, as: Screen.folder, title: folder.name)
      case .about: .view(title: "About") { path, _ in Text("\(path.entries.count) deep") }
      }
    }
  }

  var children: [ChildLink<ScreenStack<Screen>, Action>] { [screens] }

  func update(_ path: inout ScreenStack<Screen>, _ action: Action) -> Effect<Action> {
    switch action {
    case .pushed(let screen): path.push(screen)
    case .closed: path.pop()
    case .screen(let action):
      if case .opened(let name) = action.of(Folder.self) { path.push(.folder(.init(name: name))) }
      return screens.update(&path, action)
    }
    return .none
  }

  func view(_ path: ScreenStack<Screen>, send: Send<Action>) -> some View {
    screens.view(path, send: send, title: "Home") {
      Button("Open") { send(.pushed(.folder(.init(name: "a")))) }
    }
  }
}

struct ScreensTests {
  private let tester = FeatureTester(Browser(), width: 32, height: 5)

  private func answer(_ note: String) throws { try tester.world.take(Fetch.self).answer(note) }

  @Test func aScreenComesBackWithItsScrollingItsHooksAndItsFocus() throws {
    tester.expectRows(["Home", "[ Open ]"])
    tester.press("enter")
    try answer("first")
    tester.press("tab", "end", "up", "up")
    let left = tester.rows
    #expect(left[0] == "[ Back ] Home / a" && left[2].hasPrefix("▌ item 97"))

    tester.press("enter")
    try answer("second")
    tester.expectText("[ Back ] Home / a / a97")
    tester.press("esc")
    tester.expectRows(left)
    tester.press("down")
    tester.expectText("▌ item 98")
    tester.tap("Back")
    tester.expectRows(["Home", "[ Open ]"])
  }

  @Test func aScreenWithNoControlCanBeLeft() {
    tester.send(.pushed(.about))
    tester.expectRows(["[ Back ] Home / About", "1 deep"])
    tester.press("esc")
    #expect(tester.state.top == nil)
  }

  @Test func leavingCancelsAScreensWorkAndForwardStartsItAgain() throws {
    tester.tap("Open")
    let first = try tester.world.take(Fetch.self)
    // Twice, as from two people: it names where to go, so it goes no further.
    for _ in 0..<2 { tester.send(.screen(.goTo(depth: 0))) }
    #expect(first.isOver && tester.root.props["options"] == ["Home", "a"])
    tester.send(.screen(.goTo(depth: 9)))
    try answer("again")
    tester.expectText("again")
  }

  @Test func aScreenThatItsFeatureClosedCannotBeOpenedAgain() {
    for action in [.pushed(.about), .closed, Browser.Action.screen(.goTo(depth: 1))] { tester.send(action) }
    #expect(tester.state.top == nil)
  }

  @Test func aScreensActionTravelsUnderItsFeaturesName() throws {
    let action = Browser.Action.screen(ScreenAction(0, Folder.Action.opened("b")))
    let written = try Value(encoding: action)
    #expect(written == ["screen": ["_0": ["folder": ["id": 0, "action": ["opened": ["_0": "b"]]]]]])
    tester.tap("Open")
    tester.send(try written.decoded())
    tester.expectText("Home / a / b")

    guard case .union(_, let cases) = Browser().actionSchema,
      case .union(_, let ofScreens) = cases.fields(of: "screen")?.first?.schema
    else { return #expect(Bool(false), "the schema has no union for the screens") }
    #expect(ofScreens.map(\.name) == ["goTo", "folder"])
    #expect(ofScreens.fields(of: "folder")?.last?.schema == Schema(of: Folder.Action.self))
  }
}
