import FacetObservation
import Observation
import Testing

private struct Note: Model {
  struct State: Codable, Equatable, Identifiable {
    let id: Int
    var text = ""
    var stars = 0
  }

  struct ViewState: Codable, Equatable {
    let id: Int
    let text: String
    let isStarred: Bool
  }

  enum Action: Codable {
    case typed(String)
    case starred
  }

  let initialState = State(id: 0)

  func present(_ state: State) -> ViewState {
    ViewState(id: state.id, text: state.text, isStarred: state.stars > 0)
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .typed(let text): state.text = text
    case .starred: state.stars += 1
    }
    return .none
  }
}

private struct Notes: Model {
  enum Screen: Codable, Equatable {
    case note(Note.State)
    case about
  }

  struct State: Codable, Equatable {
    var rows = [1, 2].map { Note.State(id: $0) }
    var editor: Note.State?
    var path = ScreenStack<Screen>()
    var isLocked = false
  }

  enum Action: Codable {
    case row(Int, Note.Action)
    case editor(Note.Action)
    case detail(Int, Note.Action)
    case add(Int)
    case remove(Int)
    case edit(Int)
    case push(Screen)
    case back(depth: Int)
    case dismiss, lock
  }

  let initialState = State()
  let rows = Children(Note(), state: \State.rows, action: Action.row)
  let editor = Child(Note(), state: \State.editor, action: Action.editor)
  let details = StackChildren(Note(), state: \State.path, case: Screen.note, action: Action.detail)
  var children: [ChildLink<State, Action>] { [rows, editor, details] }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .row(let id, let action): return rows.update(&state, id: id, action)
    case .editor(let action): return editor.update(&state, action)
    case .detail(let id, let action): return details.update(&state, id: id, action)
    case .add(let id): state.rows.append(Note.State(id: id))
    case .remove(let id): state.rows.removeAll { $0.id == id }
    case .edit(let id): state.editor = Note.State(id: id)
    case .push(let screen): state.path.push(screen)
    case .back(let depth): while state.path.entries.count > depth { state.path.pop() }
    case .dismiss: if !state.isLocked { state.editor = nil }
    case .lock: state.isLocked = true
    }
    return .none
  }
}

private struct Browser: Model {
  struct State: Codable, Equatable { var path = ScreenStack<Notes.Screen>() }

  enum Action: Codable {
    case push(Notes.Screen)
    case replace(Int, Notes.Screen)
    case screen(ScreenAction<Notes.Screen>)
  }

  let initialState = State()
  var children: [ChildLink<State, Action>] { [screens] }
  var screens: Screens<Self, Notes.Screen> {
    Screens(\.path, action: Action.screen) { screen in
      switch screen {
      case .note(let note): .feature(Note(), note, as: Notes.Screen.note, title: note.text)
      case .about: .init(title: "About")
      }
    }
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .push(let screen): state.path.push(screen)
    case .replace(let id, let screen): state.path[id: id] = screen
    case .screen(let action): return screens.update(&state, action)
    }
    return .none
  }
}

@MainActor
struct ScopingTests {
  private let store = Store(Notes())
  private let woken = Locked<Set<String>>([])

  private func observe(_ name: String, _ read: () -> Any?) {
    _ = withObservationTracking(read) { [woken] in woken.withLock { _ = $0.insert(name) } }
  }

  private func takeWoken() -> Set<String> { woken.withLock { exchange(&$0, with: []) } }

  @Test func aChangeInARowWakesOnlyThoseWhoReadThatFieldOfThatRow() {
    let model = ViewModel(store)
    observe("list") { model[children: \.rows].map(\.id) }
    observe("first text") { model[child: \.rows, id: 1]?.text }
    observe("first star") { model[child: \.rows, id: 1]?.isStarred }
    observe("second text") { model[child: \.rows, id: 2]?.text }
    observe("third") { model[child: \.rows, id: 3] }

    model[child: \.rows, id: 1]?.send(.typed("a"))
    #expect(takeWoken() == ["first text"])
    #expect(store.state.rows.map(\.text) == ["a", ""])
    model.send(.add(3))
    #expect(takeWoken() == ["list", "third"])
    model.send(.remove(2))
    #expect(takeWoken() == ["second text"])
    #expect(model[children: \.rows].map(\.id) == [1, 3])
  }

  @Test func aChildIsTheSameWhileItIsKeptAndOutlivesItsParentsViewModel() throws {
    var model: ViewModel? = ViewModel(store)
    let row = try #require(model?[child: \.rows, id: 2])
    #expect(model?[children: \.rows].last === row)
    model = nil
    row.send(.starred)
    #expect(row.isStarred)
  }

  @Test func aChildThatHasGoneKeepsItsStateAndCannotReachTheNext() throws {
    let model = ViewModel(store)
    model.send(.edit(1))
    let old = try #require(model[child: \.editor])
    old.send(.typed("old"))
    model.send(.edit(2))
    old.send(.typed("late"))
    #expect(old.text == "old" && model[child: \.editor]?.text == "")
  }

  @Test func aSheetFollowsItsChildAndIsToldIfItMayNotClose() {
    let model = ViewModel(store)
    let sheet: ReferenceWritableKeyPath<ViewModel<Notes>, Presented<Note>?> =
      \.[.sheet(\.editor, dismiss: .dismiss)]
    model.send(.edit(1))
    let first = model[keyPath: sheet]
    observe("sheet") { model[keyPath: sheet] }
    observe("alert") { model[.isPresented(\.editor, dismiss: .dismiss)] }
    first?.model.send(.typed("a"))
    #expect(takeWoken() == [] && model[keyPath: sheet] == first)

    model[keyPath: sheet] = nil
    #expect(takeWoken() == ["sheet", "alert"] && store.state.editor == nil)
    model.send(.edit(1))
    #expect(model[keyPath: sheet]?.id != first?.id)

    model.send(.lock)
    observe("sheet") { model[keyPath: sheet] }
    model[keyPath: sheet] = nil
    #expect(takeWoken() == ["sheet"] && model[keyPath: sheet] != nil)
  }

  @Test func aPathOnlyGoesBackAndIgnoresWhatHappensInItsScreens() {
    let model = ViewModel(store)
    let path: ReferenceWritableKeyPath<ViewModel<Notes>, [Int]> = \.[.path(\.path, back: Notes.Action.back)]
    for screen in [.note(Note.State(id: 7)), .about, .about] as [Notes.Screen] { model.send(.push(screen)) }
    observe("path") { model[keyPath: path] }
    model[screen: \.details, id: 0]?.send(.starred)
    #expect(takeWoken() == [])
    #expect(model[screen: \.details, id: 0]?.isStarred == true && model[screen: \.details, id: 1] == nil)

    model[keyPath: path] = [0, 1, 2, 3]
    #expect(takeWoken() == ["path"] && model[keyPath: path] == [0, 1, 2])
    model[keyPath: path] = [0]
    #expect(store.state.path.entries.map(\.id) == [0])
  }

  @Test func oneLinkScopesToEveryScreenAndGoesBack() {
    let model = ViewModel(Store(Browser()))
    for screen in [.note(Note.State(id: 7)), .about] as [Notes.Screen] { model.send(.push(screen)) }
    observe("path") { model[.path(\.screens)] }
    observe("first") { model[screen: \.screens, id: 0, as: Note.self]?.text }
    observe("second") { model[screen: \.screens, id: 1, as: Note.self] }
    model[screen: \.screens, id: 0, as: Note.self]?.send(.typed("a"))
    #expect(takeWoken() == ["first"])
    model.send(.replace(1, .note(Note.State(id: 8))))
    #expect(takeWoken() == ["second"])
    model[.path(\.screens)] = [0]
    #expect(takeWoken() == ["path"] && model[.path(\.screens)] == [0])
  }

  @Test func aPreviewHasChildrenThatIgnoreActions() {
    let rows = ViewModel(Notes(), showing: Notes.State())[children: \.rows]
    rows[0].send(.starred)
    #expect(rows.map(\.isStarred) == [false, false])
  }
}
