import FacetUI
import Git

extension Commits {
  func load(_ state: State) -> Effect<Action> {
    let log = repository.log(from: settings.revision, containing: state.query, limit: settings.limit)
    return attempt { context in
      let commits = Commit.list(from: try await context.output(of: log))
      await context.send(.loaded(commits))
    }
    .cancellable(id: "log", cancelInFlight: true)
  }

  func publish(_ state: State) -> Effect<Action> {
    .publish(Selection(repository: repository, commit: state.selection), to: .selection)
  }

  func checkOut(_ commit: Commit) -> Effect<Action> {
    attempt { context in
      try await context.output(of: repository.checkOut(commit.id))
      await context.send(.checkedOut(commit))
    }
  }

  func editNote(of commit: Commit.ID, draft: String?) -> Effect<Action> {
    attempt { context in
      let saved = try await context.output(of: repository.note(of: commit))
      let edited = try await context.request(HostApp.edit(text: draft ?? saved, fileExtension: "txt"))
      if edited != saved || draft != nil { await context.send(.noteEdited(edited, of: commit)) }
    }
  }

  func saveNote(_ text: String, of commit: Commit.ID) -> Effect<Action> {
    attempt { context in
      try await context.output(of: repository.setNote(text, of: commit))
      await context.send(.noteSaved(of: commit))
    }
  }

  /// Shows good news for three seconds.
  func announce(_ notice: String, in state: inout State) -> Effect<Action> {
    (state.notice, state.error) = (notice, nil)
    return .send(.noticeExpired).debounce(id: "notice", for: .seconds(3))
  }

  func exit(printing commit: Commit.ID) -> Effect<Action> {
    attempt { try await $0.request(HostApp.exit(output: commit + "\n")) }
  }

  private func attempt(
    _ work: @escaping @Sendable (EffectContext<Action>) async throws -> Void
  ) -> Effect<Action> {
    .run(work, catch: Action.failed)
  }
}
