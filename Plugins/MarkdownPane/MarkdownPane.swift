internal import FacetMarkdown
import FacetUI

/// Shows a document from a file, from the config or from a command.
struct MarkdownPane: Feature {
  struct State: Codable, Equatable, Sendable {
    var text: String?
    /// Why the last attempt to get it failed, if it did.
    var failure: String?
    /// What may have been misread.
    var warning: String?
    @Transient var isLoading = false
  }

  enum Action: ViewAction, Sendable {
    case refresh
    case loaded(State)

    var isEffectOnly: Bool {
      switch self {
      case .loaded: true
      default: false
      }
    }
  }

  let settings: Settings

  var initialState: State { State(text: settings.text) }

  func start(_ state: State) -> Effect<Action> { settings.text == nil ? .none : .send(.loaded(initialState)) }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    guard settings.text == nil else { return [] }
    return [
      .poll(
        Document(settings: settings),
        startingFrom: .init(text: state.text, failure: state.failure, warning: state.warning)
      ) {
        .loaded(
          State(
            text: $0.findings.text, failure: $0.findings.failure, warning: $0.findings.warning,
            isLoading: $0.progress.isRunning))
      }
    ]
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .refresh: return settings.text == nil ? .refresh(Document(settings: settings)) : .none
    case .loaded(let new): state = new
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      if let text = state.text { Markdown(text).id("document") }
      if let warning = state.warning { Text(warning).color(.warning).lineLimit(2) }
      if let failure = state.failure {
        state.text == nil
          ? Text(failure).color(.error)
          : (Text("stale").bold() + Text(" · \(failure)")).color(.warning).lineLimit(2)
      } else if state.text == nil {
        Text("Loading…").color(.muted)
      }
    }
    .padding(horizontal: 1)
  }
}

extension MarkdownPane.Settings: CheckedSettings {
  var mistakes: [String: String] {
    do { _ = try [UInt8]().decodedText(encoding: encoding) } catch { return ["encoding": error.message] }
    let given = [path.map { _ in "path" }, text.map { _ in "text" }, run.map { _ in "run" }].compactMap(
      \.self)
    return given.count < 2 ? [:] : [given[1]: "markdown takes only one of 'path', 'text' and 'run'"]
  }
}
