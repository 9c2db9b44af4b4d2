import FacetUI
import Git

extension Commits {
  @ViewBuilder func view(_ state: State, send: Send<Action>) -> some View {
    TextField("Search messages", text: send.binding(state.query, Action.queryChanged)) { send(.searchEnded) }
      .onCancel { send(.searchEnded) }
      .onFocusChange { send($0 ? .search : .searchEnded) }
      .autofocus(state.isSearching)
    if let error = state.error { Text(error).color(.error) }
    LoadingView(state.commits, "Reading the log") {
      if $0.isEmpty { Text("No commits match.").color(.muted) }
    }
    Table(
      state.commits.value ?? [], columns: ["Commit", Table.Column("Subject", grow: 1), "Author", "Date"],
      selection: send.binding(state.selection, Action.selected), onSubmit: { _ in send(.choose) }
    ) { commit in
      Text(commit.shortID).color(.warning)
      Text(commit.subject)
      Text(commit.author).color(.muted)
      Text(commit.date).color(.muted)
    }
    .autofocus(!state.isSearching)
    if let commit = state.checkout {
      let detail = "\(commit.subject)\nYour files will change, and HEAD will be on no branch."
      ConfirmDialog("Check out \(commit.shortID)?", detail: detail, button: "Check out") {
        send(.checkoutAnswered(isAgreed: $0))
      }
    }
  }
}
