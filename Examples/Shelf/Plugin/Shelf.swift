import FacetUI

/// A list of books, a screen for each, and a form that adds one. What is public is what a Swift app uses.
public struct Shelf: Feature {
  /// What can be pushed over the list.
  public enum Screen: Codable, Equatable, Sendable {
    case detail(BookDetail.State)
  }

  /// All that a snapshot brings back, down to a half-written form.
  public struct State: Codable, Equatable, Sendable {
    /// What the settings call the list.
    @Transient public var title = ""
    var books: [Book] = []
    var selection: Int?
    var path = ScreenStack<Screen>()
    var form: BookForm.State?
  }

  /// A view sends all of these.
  public enum Action: ViewAction, Sendable {
    case add, formClosed
    case selected(id: Int?)
    case opened(id: Int)
    case row(Int, BookRow.Action)
    case form(BookForm.Action)
    case screen(ScreenAction<Screen>)

    /// Each child says the same of its own.
    public var isEffectOnly: Bool { false }
  }

  /// The link to the list's rows.
  public let rows = Children(BookRow(), state: \State.books, action: Action.row)
  /// The link to the form.
  public let form = Child(BookForm(), state: \State.form, action: Action.form)
  /// The link to the screens.
  public var screens: Screens<Self, Screen> {
    Screens(\.path, action: Action.screen) { screen in
      switch screen {
      case .detail(let detail): .feature(BookDetail(), detail, as: Screen.detail, title: detail.title)
      }
    }
  }
  /// All three links.
  public var children: [ChildLink<State, Action>] { [rows, form, screens] }
  /// An empty list.
  public let initialState: State

  /// Creates the feature.
  public init(settings: Settings) { initialState = State(title: settings.title) }

  /// Applies an action.
  public func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .add: if state.path.top == nil { state.form = state.form ?? BookForm.State() }
    case .formClosed: state.form = nil
    case .selected(let id): state.selection = state.books.first { $0.id == id }?.id
    case .opened(let id):
      guard state.path.top == nil, state.form == nil, let book = state.books.first(where: { $0.id == id })
      else { break }
      state.selection = id
      state.path.push(.detail(BookDetail.State(id: id, title: book.title, author: book.author)))
    case .row(let id, let action): return rows.update(&state, id: id, action)
    case .screen(let action): return screens.update(&state, action)
    case .form(let action):
      let effect = form.update(&state, action)
      guard case .submitted = action, let form = state.form, form.problem == nil else { return effect }
      let book = Book(id: (state.books.last?.id ?? 0) + 1, title: form.draft.title, author: form.draft.author)
      state.books.append(book)
      (state.selection, state.form) = (book.id, nil)
    }
    return .none
  }

  /// The same feature in a terminal or a browser.
  public func view(_ state: State, send: Send<Action>) -> some View {
    screens.view(state, send: send, title: state.title) {
      List(state.books, selection: send.binding(state.selection, Action.selected)) { book in
        send(.opened(id: book.id))
      } row: { book in
        rows.view(book, send: send)
      }
    }
    if state.form != nil {
      Dialog("Add a book", onCancel: { send(.formClosed) }) { form.view(state.form, send: send) }
    }
  }
}
