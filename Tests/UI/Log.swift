import FacetUI

/// What a view's handlers were called with.
struct Log: Sendable {
  private let entries = Locked<[String]>([])

  func callAsFunction(_ entry: Any) { entries.withLock { $0.append("\(entry)") } }

  /// The entries since the last call.
  func take() -> [String] { entries.withLock { exchange(&$0, with: []) } }
}

/// Holds a value for the view that it builds, as a feature would.
struct Holding<Held: Sendable>: Component {
  private let initial: Held
  private let content: @Sendable (Binding<Held>) -> AnyView

  init(_ initial: Held, @ViewBuilder content: @escaping @Sendable (Binding<Held>) -> AnyView) {
    (self.initial, self.content) = (initial, content)
  }

  func render(_ hooks: Hooks) -> some View { content(hooks.state(initial)) }
}
