import FacetUI

/// An HTTP client: one request that is being written, those that were saved, and those that were sent.
struct Courier: Feature {
  enum Tab: String, Codable, CaseIterable {
    case body = "Response"
    case headers = "Headers"
    case history = "History"
    case help = "Help"
  }

  enum Question: Codable, Equatable {
    case name(String)
    case delete(String)
    case discard(for: Draft, name: String?)
  }

  struct State: Codable, Equatable {
    var saved: [String: Draft] = [:]
    var history: [Exchange] = []
    var draft = Draft()
    /// What the draft was opened or saved as.
    var name: String?
    @Transient var tab = Tab.help
    @Transient var reply = Loadable<Reply>()
    @Transient var problem: String?
    @Transient var question: Question?

    /// Whether replacing the draft would lose what is nowhere else.
    var hasUnsavedWork: Bool {
      draft != Draft() && !saved.values.contains(draft) && !history.contains { $0.draft == draft }
    }
  }

  enum Action: Codable {
    case send, save, new, formatBody, editBody, copyResponse

    case edited(Draft)
    case headersEdited(TextDocument.Edit)
    case bodyEdited(TextDocument.Edit)
    case bodyReplaced(String)
    case tabChosen(Tab)
    case opened(Draft, name: String?)
    case picked(Draft)
    case asked(Question)
    case answered(isAgreed: Bool)
    case cancelled
    case jumped(to: String)

    case received
    case failed(FacetError)
  }

  let settings: Settings
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .edited(let draft): state.draft = draft
    case .headersEdited(let edit): state.draft.headers.apply(edit)
    case .bodyEdited(let edit): state.draft.body.apply(edit)
    // As an edit, so that it can be undone.
    case .bodyReplaced(let text):
      state.draft.body.apply(.init(replacing: 0..<state.draft.body.length, with: text))
    case .formatBody:
      if let json = TextDocument(indentingJSON: state.draft.body.text) {
        return .send(.bodyReplaced(json.text))
      }
      state.problem = "the body is not JSON"
    case .editBody:
      let edit = HostApp.edit(text: state.draft.body.text, fileExtension: "json")
      return .run({ await $0.send(.bodyReplaced(try await $0.request(edit))) }, catch: Action.failed)
    case .copyResponse:
      if let reply = state.reply.value {
        return .request(HostApp.copy(reply.body.text), catch: Action.failed)
      }
    case .tabChosen(let tab): state.tab = tab
    case .jumped(let node): return .request(HostApp.focus(node: node), catch: Action.failed)

    case .new: return .merge(.send(.opened(Draft(), name: nil)), .send(.jumped(to: "address")))
    case .opened(let draft, let name):
      state.question = .discard(for: draft, name: name)
      if !state.hasUnsavedWork { return answer(&state) }
    case .save: state.question = .name(state.name ?? "")
    case .asked(let question): state.question = question
    case .answered(let isAgreed): if isAgreed { return answer(&state) } else { state.question = nil }

    case .send: return send(state.draft, in: &state)
    case .picked(let draft): return send(draft, in: &state)
    case .cancelled: return cancelLoad(\.reply)
    case .received:
      guard let exchange = state.reply.value?.exchange else { break }
      (state.history, state.tab) = (
        [exchange] + state.history.prefix(199), state.tab == .headers ? .headers : .body
      )
      // By now the user may well be in another window.
      if exchange.milliseconds >= 5_000 {
        return .request(HostApp.notify("The response has come: \(exchange.status)"), catch: Action.failed)
      }
    case .failed(let error): state.problem = error.message
    }
    return .none
  }

  private func answer(_ state: inout State) -> Effect<Action> {
    switch state.question.take() {
    case .name(let typed): (state.saved[Self.tidied(typed)], state.name) = (state.draft, Self.tidied(typed))
    case .delete(let name): state.saved[name] = nil
    case .discard(let draft, let name):
      (state.draft, state.name, state.reply, state.problem) = (draft, name, Loadable(), nil)
      return cancelLoad(\.reply)
    case nil: break
    }
    return .none
  }

  /// A name with no empty folder in it.
  static func tidied(_ name: String) -> String { name.split(separator: "/").joined(separator: "/") }

  private func send(_ draft: Draft, in state: inout State) -> Effect<Action> {
    (state.problem, state.reply) = (nil, Loadable())
    return load(\.reply, then: .received) { context in
      let start = context.now
      let response = try await context.request(draft.request(with: settings))
      if settings.pick {
        guard let text = String(validating: response.body, as: UTF8.self) else {
          throw FacetError(.invalid, "the response is not UTF-8 text")
        }
        try await context.request(HostApp.exit(status: response.isSuccess ? 0 : 1, output: text))
      }
      let exchange = Exchange(
        id: context.makeUUID(), time: start, draft: draft, status: response.status,
        milliseconds: Int(context.now.timeIntervalSince(start) * 1_000))
      return Reply(response, of: exchange)
    }
  }
}
