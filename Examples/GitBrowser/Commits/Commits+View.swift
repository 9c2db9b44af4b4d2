import FacetUI
import Git

extension Commits {
  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      TextField("Search messages", text: send.binding(state.query, Action.queryChanged)) {
        send(.searchEnded)
      }
      .onCancel { send(.searchEnded) }
      .onFocusChange { send($0 ? .search : .searchEnded) }
      .autofocus(state.isSearching)
      if let error = state.error {
        Text(error).color(.error)
      } else if state.commits == nil {
        Spinner("Reading the log")
      } else if state.commits == [] {
        Text("No commits match.").color(.muted)
      }
      log(state, send: send)
      if let commit = state.checkout { confirmation(commit, send: send) }
      if let notice = state.notice { Toast(notice) }
    }
  }

  private func log(_ state: State, send: Send<Action>) -> some View {
    Table(
      state.commits ?? [], columns: ["Commit", Table.Column("Subject", grow: 1), "Author", "Date"],
      selection: send.binding(state.selection, Action.selected), onSubmit: { _ in send(.choose) }
    ) { commit in
      Text(commit.shortID).color(.warning)
      Text(commit.subject)
      Text(commit.author).color(.muted)
      Text(commit.date).color(.muted)
    }
    .autofocus(!state.isSearching)
  }

  private func confirmation(_ commit: Commit, send: Send<Action>) -> some View {
    Dialog("Check out \(commit.shortID)?", onCancel: { send(.checkoutCancelled) }) {
      Text(commit.subject).bold().lineLimit(1)
      Text("Your files will change, and HEAD will be on no branch.").padding(bottom: 1)
      HStack {
        Button("Cancel") { send(.checkoutCancelled) }
        Button("Check out") { send(.checkoutConfirmed) }
      }
    }
  }
}
