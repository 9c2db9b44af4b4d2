import FacetScreen
import FacetUI
import Testing

struct ViewKeyHintTests {
  /// Two places in which `q` and `r` mean different things, and a field.
  private struct Desk: Feature {
    struct State: Codable, Equatable { var last = "" }

    enum Action: Codable {
      case refresh
      case did(String)
    }

    var initialState: State { State() }

    func update(_ state: inout State, _ action: Action) -> Effect<Action> {
      if case .did(let name) = action { state.last = name } else { state.last = "refresh" }
      return .none
    }

    func view(_ state: State, send: Send<Action>) -> some View {
      VStack {
        Text("Files").onKey("r", "f2", label: "rename") { send(.did("rename")) }
        Text("Jobs").onKey("q", label: "queue") { send(.did("queue")) }
        TextField("Find", text: Binding("") { _ in })
      }
      .onKey("s", "ctrl+s", label: "save") { send(.did("save")) }
    }
  }

  private let chrome: ViewerScreen

  init() throws {
    let plugin = makePlugin("desk", Desk()) { [$0("refresh", "r", "Read it again.")] }
    var configuration = Configuration()
    configuration.instances = [
      Configuration.Instance(id: "desk", manifest: try plugin.manifest, settings: [:])
    ]
    chrome = try ViewerScreen(
      WorkspaceFactory(configuration: configuration, plugins: [plugin]), width: 70, height: 24)
  }

  private var hints: String { chrome.rows.last?.split(separator: " ").joined(separator: " ") ?? "" }

  @Test func theHintsShowWhatEachKeyMeansHere() throws {
    #expect(hints == "r rename s save ctrl+p actions ? help q quit")
    try chrome.press("r")
    #expect(chrome["desk", "last"] == "rename")
    try chrome.press("tab q")
    #expect(chrome["desk", "last"] == "queue" && chrome.exit == nil)
    #expect(hints == "q queue s save r refresh ctrl+p actions ? help ctrl+q quit")
    try chrome.press("r tab")
    #expect(chrome["desk", "last"] == "refresh")
    #expect(hints == "ctrl+s save tab next ctrl+p actions f1 help ctrl+q quit")
  }

  @Test func theHelpListsAViewsKeysInPlaceOfThoseThatTheyHide() throws {
    try chrome.press("?")
    #expect(chrome.text.contains(/r, f2 +rename/) && chrome.text.contains(/s, ctrl\+s +save/))
    #expect(!chrome.text.contains("Read it again."))
  }
}
