internal import FacetMarkdown
internal import FacetMonitoring
import FacetUI

/// Shows a document from a file, from the config or from a command.
struct MarkdownPane: Feature {
  struct State: Codable, Equatable, Sendable {
    var text: String?
    /// Why the last attempt to get it failed, if it did.
    var failure: String?
    @Transient var isLoading = false
  }

  enum Action: Codable, Sendable {
    case refresh, tick
    case loaded(text: String)
    case failed(FacetError)
  }

  let settings: Settings

  var initialState: State { State(text: settings.text) }

  func start(_ state: State) -> Effect<Action> { .send(settings.text.map(Action.loaded) ?? .refresh) }

  /// A file is read whole each time: following it as a log would miss an edit that keeps its length.
  func subscriptions(_ state: State) -> [Subscription<Action>] {
    guard settings.text == nil, let interval = settings.every ?? settings.path.map({ _ in .seconds(1) })
    else { return [] }
    return [.every(interval, send: .tick)]
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .tick where state.isLoading: break
    case .refresh, .tick:
      state.isLoading = true
      return reload()
    case .loaded(let text): state = State(text: text)
    case .failed(let error): (state.failure, state.isLoading) = (error.message, false)
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      if let text = state.text { Markdown(text).id("document") }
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

  private func reload() -> Effect<Action> {
    let loading = Effect.run {
      await $0.send(.loaded(text: try await load($0)))
    } catch: {
      Action.failed($0)
    }
    return loading.cancellable(id: "load", cancelInFlight: true)
  }

  private func load(_ context: EffectContext<Action>) async throws -> String {
    let bytes: [UInt8]
    if let run = settings.run {
      let reply = SourceReply(
        try await context.request(Program.run(run, directory: settings.directory, timeout: .seconds(30))))
      if let failure = reply.failure { throw FacetError(.failed, failure) }
      bytes = reply.body
    } else if let path = settings.path {
      bytes = try await context.request(Files.read(path)).data
    } else {
      throw FacetError(.invalid, "there is no document; set 'path', 'text' or 'run'")
    }
    guard !bytes.prefix(1_024).contains(0) else {
      throw FacetError(.invalid, "this is not UTF-8 text; `run` can convert it, as with `iconv -f UTF-16`")
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}

extension MarkdownPane.Settings: CheckedSettings {
  var mistakes: [String: String] {
    let given = [path.map { _ in "path" }, text.map { _ in "text" }, run.map { _ in "run" }].compactMap(
      \.self)
    return given.count < 2 ? [:] : [given[1]: "markdown takes only one of 'path', 'text' and 'run'"]
  }
}
