import FacetUI
import Git

/// The log. It knows nothing of the diff: it only publishes its selection.
struct Commits: Feature {
  struct State: Codable, Equatable {
    var query = ""
    /// Whether the search field has the focus, rather than the log.
    var isSearching = false
    var commits = Loadable<[Commit]>()
    var selection: Commit.ID?
    /// The commit that a dialog asks about.
    var checkout: Commit?
    /// Notes that git refused. The editor starts from these, so that nothing typed is lost.
    var unsavedNotes: [Commit.ID: String] = [:]
    var error: String?

    var selected: Commit? { commits.value?.first { $0.id == selection } ?? commits.value?.first }
  }

  enum Action: Codable, Equatable {
    case search, checkOut, editNote, refresh, choose, searchEnded, changed
    case queryChanged(String)
    case selected(Commit.ID?)
    case checkoutAnswered(isAgreed: Bool)
    case noteEdited(String?, of: Commit.ID)
    case failed(FacetError)
  }

  let settings: Settings
  let initialState = State()

  var repository: Repository { Repository(directory: settings.repository) }

  func start(_ state: State) -> Effect<Action> { readLog(state) }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .refresh: return readLog(state)
    case .search, .searchEnded: state.isSearching = action == .search
    case .queryChanged(let text):
      state.query = text
      return readLog(state, after: .milliseconds(200))
    case .selected(let id):
      state.selection = id
      return .send(.changed)
    case .changed:
      (state.selection, state.error) = (state.selected?.id, nil)
      return .publish(Selection(repository: repository, commit: state.selection), to: .selection)
    case .choose:
      if let id = state.selection { return .request(HostApp.exit(output: id + "\n"), catch: Action.failed) }

    case .checkOut: state.checkout = state.selected
    case .checkoutAnswered(let isAgreed):
      guard let commit = state.checkout.take(), isAgreed else { break }
      return .run(
        { try await change(repository.checkOut(commit.id), "Checked out \(commit.shortID)", $0) },
        catch: Action.failed)

    case .editNote: if let id = state.selection { return editNote(of: id, draft: state.unsavedNotes[id]) }
    case .noteEdited(let text, let id): state.unsavedNotes[id] = text
    case .failed(let error): state.error = error.message
    }
    return .none
  }

  private func readLog(_ state: State, after pause: Duration = .zero) -> Effect<Action> {
    let log = repository.log(from: settings.revision, containing: state.query, limit: settings.limit)
    return load(\.commits, after: pause, then: .changed) {
      Commit.list(from: try await $0.request(log).validated().lines)
    }
  }

  private func editNote(of commit: Commit.ID, draft: String?) -> Effect<Action> {
    .run { context in
      let saved = try await context.request(repository.note(of: commit)).validated().text
      let edited = try await context.request(HostApp.edit(text: draft ?? saved, fileExtension: "txt"))
      guard edited != saved || draft != nil else { return }
      await context.send(.noteEdited(edited, of: commit))
      try await change(repository.setNote(edited, of: commit), "Saved the note", context)
      await context.send(.noteEdited(nil, of: commit))
    } catch: {
      .failed($0)
    }
  }

  private func change(_ git: Program, _ notice: String, _ context: EffectContext<Action>) async throws {
    try await context.request(git).validated()
    await context.send(.changed)
    try await context.request(HostApp.notify(notice, bell: false))
  }
}
