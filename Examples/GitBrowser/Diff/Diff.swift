import FacetUI
import Git

/// The selected commit's patch. It follows a topic, so it works beside any feature that publishes there.
struct Diff: Feature {
  struct State: Codable, Equatable {
    var commit: Commit.ID?
    var lines: [String] = []
    var error: String?
  }

  enum Action: Codable, Equatable {
    case selected(Selection)
    case loaded(Commit.ID, lines: [String])
    case failed(FacetError)
  }

  let initialState = State()

  func subscriptions(_ state: State) -> [Subscription<Action>] { [.on(.selection, send: Action.selected)] }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .selected(let selection):
      guard let commit = selection.commit else {
        state = State()
        return .cancel(id: "show")
      }
      // The last patch stays until the next has come, and a slow one cannot overtake a later one.
      return .run { context in
        let patch = try await context.output(of: selection.repository.show(commit))
        await context.send(.loaded(commit, lines: patch.lines))
      } catch: { error in
        .failed(error)
      }
      .cancellable(id: "show", cancelInFlight: true)
    case .loaded(let commit, let lines): state = State(commit: commit, lines: lines)
    case .failed(let error): state = State(error: error.message)
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    if let error = state.error {
      Text(error).color(.error)
    } else {
      // Only the rows in view are built. With a new key it is a new list, scrolled to the top.
      List(count: state.lines.count) { line(state.lines[$0]) }.key(state.commit)
    }
  }

  private func line(_ text: String) -> Text {
    let line = Text(text).lineLimit(1)
    if ["diff ", "--- ", "+++ "].contains(where: text.hasPrefix) { return line.bold() }
    if text.hasPrefix("commit ") { return line.color(.warning) }
    if text.hasPrefix("@@") { return line.color(.accent) }
    return line.color(
      text == "---" ? .muted : text.hasPrefix("+") ? .success : text.hasPrefix("-") ? .error : nil)
  }
}
