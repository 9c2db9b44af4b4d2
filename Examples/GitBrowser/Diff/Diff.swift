import FacetUI
import Git

/// The selected commit's patch. It follows a topic, so it works beside any feature that publishes there.
struct Diff: Feature {
  /// Its lines, of which the first names the commit.
  typealias State = Loadable<[String]>

  let initialState = State()

  func subscriptions(_ state: State) -> [Subscription<Selection>] { [.on(.selection) { $0 }] }

  func update(_ state: inout State, _ selection: Selection) -> Effect<Selection> {
    // The last patch stays until the next has come, and a slow one cannot overtake a later one.
    load(\.self) { context in
      guard let commit = selection.commit else { return [] }
      return try await context.request(selection.repository.show(commit)).validated().lines
    }
  }

  func view(_ state: State, send: Send<Selection>) -> some View {
    if let error = state.error {
      Text(error.message).color(.error)
    } else if let lines = state.value {
      // Only the rows in view are built. With a new key it is a new list, scrolled to the top.
      List(count: lines.count) { line(lines[$0]) }.key(lines.first)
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
