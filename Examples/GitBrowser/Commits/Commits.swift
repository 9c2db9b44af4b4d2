import FacetUI
import Git

/// The log. It knows nothing of the diff: it only publishes its selection.
struct Commits: Feature {
  struct State: Codable, Equatable {
    var query = ""
    /// Whether the search field has the focus, rather than the log.
    var isSearching = false
    /// Absent until git has answered.
    var commits: [Commit]?
    var selection: Commit.ID?
    /// The commit that a dialog asks about.
    var checkout: Commit?
    /// Notes that git refused. The editor starts from these, so that nothing typed is lost.
    var unsavedNotes: [Commit.ID: String] = [:]
    var notice: String?
    var error: String?

    var selected: Commit? { commits?.first { $0.id == selection } }
  }

  enum Action: Codable, Equatable {
    case search, checkOut, editNote, refresh, choose

    case queryChanged(String)
    case searchEnded
    case selected(Commit.ID?)
    case checkoutConfirmed, checkoutCancelled

    case loaded([Commit])
    case noteEdited(String, of: Commit.ID)
    case noteSaved(of: Commit.ID)
    case checkedOut(Commit)
    case noticeExpired
    case failed(FacetError)
  }

  let settings: Settings
  let initialState = State()

  var repository: Repository { Repository(directory: settings.repository) }

  func start(_ state: State) -> Effect<Action> { load(state) }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .refresh: return load(state)
    case .loaded(let commits):
      (state.commits, state.error) = (commits, nil)
      state.selection = (state.selected ?? commits.first)?.id
      return publish(state)
    case .selected(let id):
      (state.selection, state.error) = (id, nil)
      return publish(state)
    case .choose:
      if let id = state.selection { return exit(printing: id) }

    case .search: state.isSearching = true
    case .searchEnded: state.isSearching = false
    case .queryChanged(let text):
      state.query = text
      return load(state).debounce(id: "search", for: .milliseconds(200))

    case .checkOut: (state.checkout, state.notice) = (state.selected, nil)
    case .checkoutCancelled: state.checkout = nil
    case .checkoutConfirmed:
      if let commit = state.checkout.take() { return checkOut(commit) }
    case .checkedOut(let commit): return announce("Checked out \(commit.shortID)", in: &state)

    case .editNote:
      if let id = state.selection { return editNote(of: id, draft: state.unsavedNotes[id]) }
    case .noteEdited(let text, let id):
      state.unsavedNotes[id] = text
      return saveNote(text, of: id)
    case .noteSaved(let id):
      state.unsavedNotes[id] = nil
      return .merge(publish(state), announce("Saved the note", in: &state))

    case .noticeExpired: state.notice = nil
    case .failed(let error): state.error = error.message
    }
    return .none
  }
}
