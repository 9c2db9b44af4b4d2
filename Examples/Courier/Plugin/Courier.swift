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
    @Transient var reply: Reply?
    @Transient var isSending = false
    @Transient var problem: String?
    @Transient var question: Question?

    /// Whether replacing the draft would lose what is nowhere else.
    var hasUnsavedWork: Bool {
      draft != Draft() && !saved.values.contains(draft) && !history.contains { $0.draft == draft }
    }
  }

  enum Action: Codable {
    case send, save, new, formatBody, editBody, copyResponse

    case methodChosen(String)
    case addressChanged(String)
    case headersEdited(TextDocument.Edit)
    case bodyEdited(TextDocument.Edit)
    case bodyReplaced(String)
    case tabChosen(Tab)
    case opened(Draft, name: String?)
    case picked(Draft)
    case asked(Question?)
    case agreed, cancelled
    case jumped(to: String)

    case received(Exchange, Reply)
    case failed(FacetError)
  }

  let settings: Settings
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .methodChosen(let method): state.draft.method = method
    case .addressChanged(let text): state.draft.address = text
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
    case .copyResponse: if let reply = state.reply { return ask(HostApp.copy(reply.body.text)) }
    case .tabChosen(let tab): state.tab = tab
    case .jumped(let node): return ask(HostApp.focus(node: node))

    case .new: return .merge(.send(.opened(Draft(), name: nil)), .send(.jumped(to: "address")))
    case .opened(let draft, let name):
      state.question = .discard(for: draft, name: name)
      if !state.hasUnsavedWork { return answer(&state) }
    case .save: state.question = .name(state.name ?? "")
    case .asked(let question): state.question = question
    case .agreed: return answer(&state)

    case .send: return send(state.draft, in: &state)
    case .picked(let draft): return send(draft, in: &state)
    case .cancelled:
      state.isSending = false
      return .cancel(id: "request")
    case .received(let exchange, let reply):
      state.history = [exchange] + state.history.prefix(199)
      (state.reply, state.isSending, state.tab) = (reply, false, state.tab == .headers ? .headers : .body)
      // By now the user may well be in another window.
      if exchange.milliseconds >= 5_000 {
        return ask(HostApp.notify("The response has come: \(exchange.status)"))
      }
    case .failed(let error): (state.problem, state.isSending) = (error.message, false)
    }
    return .none
  }

  private func answer(_ state: inout State) -> Effect<Action> {
    switch state.question.take() {
    case .name(let typed):
      let name = Self.tidied(typed)
      if name.isEmpty {
        state.question = .name(typed)
      } else {
        (state.saved[name], state.name) = (state.draft, name)
      }
    case .delete(let name): state.saved[name] = nil
    case .discard(let draft, let name):
      (state.draft, state.name, state.reply, state.problem) = (draft, name, nil, nil)
      return .send(.cancelled)
    case nil: break
    }
    return .none
  }

  /// A name with no empty folder in it.
  static func tidied(_ name: String) -> String { name.split(separator: "/").joined(separator: "/") }

  private func send(_ draft: Draft, in state: inout State) -> Effect<Action> {
    (state.isSending, state.problem, state.reply) = (true, nil, nil)
    return .run { context in
      let start = context.now
      let response = try await context.request(draft.request(with: settings))
      guard !settings.pick else { return try await exit(printing: response, in: context) }
      let exchange = Exchange(
        id: context.makeUUID(), time: start, draft: draft, status: response.status,
        milliseconds: Int(context.now.timeIntervalSince(start) * 1_000))
      await context.send(.received(exchange, Reply(response)))
    } catch: { error in
      .failed(error)
    }
    .cancellable(id: "request", cancelInFlight: true)
  }

  private func exit(printing response: HTTP.Response, in context: EffectContext<Action>) async throws {
    guard let text = String(validating: response.body, as: UTF8.self) else {
      throw FacetError(.invalid, "the response is not UTF-8 text")
    }
    try await context.request(HostApp.exit(status: response.isSuccess ? 0 : 1, output: text))
  }

  private func ask(_ request: some Request) -> Effect<Action> {
    .run({ _ = try await $0.request(request) }, catch: Action.failed)
  }
}
