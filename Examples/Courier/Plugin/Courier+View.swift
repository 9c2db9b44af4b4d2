import FacetMarkdown
import FacetUI

extension Courier {
  @ViewBuilder
  func view(_ state: State, send: Send<Action>) -> some View {
    if settings.pick {
      SavedRequests(saved: state.saved) { _, draft in send(.picked(draft)) }
      status(state)
    } else {
      workbench(state, send: send)
        .onKey("alt+s") { send(.jumped(to: "saved")) }
        .onKey("alt+u") { send(.jumped(to: "address")) }
        .onKey("alt+e") { send(.jumped(to: "editor")) }
        .onKey("alt+r") { send(.jumped(to: "response")) }
      if let question = state.question { dialog(question, state, send: send) }
    }
  }

  private func workbench(_ state: State, send: Send<Action>) -> some View {
    let split = Split(position: 0.25) {
      VStack {
        SavedRequests(saved: state.saved) {
          send(.opened($1, name: $0))
        } delete: {
          send(.asked(.delete($0)))
        }
      }
      .border(title: "Saved")
    } second: {
      addressBar(state, send: send)
      Split(isVertical: true, position: 0.35) {
        Editors(draft: state.draft, send: send)
      } second: {
        status(state)
        results(state, send: send)
      }
    }
    // At other times Escape is left to dismiss notices.
    return state.reply.isLoading ? split.onCancel { send(.cancelled) } : AnyView(split)
  }

  private func addressBar(_ state: State, send: Send<Action>) -> some View {
    let draft = send.binding(state.draft, Action.edited)
    return HStack {
      Select(selection: draft.method, options: Draft.methods)
      TextField("Address", text: draft.address) { send(.send) }
        .highlighted(by: .variables)
        .suggestions(Set(state.history.map(\.draft.address)).sorted())
        .id("address").autofocus()
      Menu(
        "More",
        items: [
          Menu.Item("Save", detail: "ctrl+s") { send(.save) },
          Menu.Item("New", detail: "ctrl+n") { send(.new) },
          Menu.Item("Format the body") { send(.formatBody) },
          Menu.Item("Edit the body in $EDITOR") { send(.editBody) },
          Menu.Item("Copy the response", isEnabled: state.reply.value != nil) { send(.copyResponse) },
        ])
    }
    .border(title: state.name.map { state.saved[$0] == state.draft ? $0 : $0 + " *" } ?? "New request")
  }

  @ViewBuilder
  private func status(_ state: State) -> some View {
    if let problem = state.problem {
      Text(problem).color(.error)
    } else if state.reply == Loadable() {
      Text(settings.pick ? "Choose a request to send." : "No response yet.").color(.muted)
    }
    LoadingView(state.reply, "Sending") { reply in
      Text("\(reply.exchange.status)").bold().color(reply.exchange.color)
        + Text("  \(reply.exchange.milliseconds) ms  \(reply.size) bytes")
    }
  }

  private func results(_ state: State, send: Send<Action>) -> some View {
    Tabs(selection: send.binding(state.tab, Action.tabChosen), options: Tab.allCases, title: \.rawValue) {
      tab in
      Group {
        switch tab {
        case .body:
          TextViewer(state.reply.value?.body ?? TextDocument()).lineNumbers()
            .highlighted(by: state.reply.value?.isJSON == true ? .json : nil)
        case .headers: TextViewer(state.reply.value?.headers ?? TextDocument())
        case .history: History(exchanges: state.history) { send(.opened($0.draft, name: nil)) }
        case .help: Markdown(help)
        }
      }
      .id("response")
    }
  }

  @ViewBuilder
  private func dialog(_ question: Question, _ state: State, send: Send<Action>) -> some View {
    let answer: @Sendable (Bool) -> Void = { send(.answered(isAgreed: $0)) }
    switch question {
    case .delete(let name): ConfirmDialog("Delete \(name)?", onAnswer: answer)
    case .discard:
      ConfirmDialog("Drop the changes?", detail: "They are neither saved nor sent.", onAnswer: answer)
    case .name(let typed):
      let name = Self.tidied(typed)
      Dialog("Save") {
        Form(onSubmit: { answer(true) }, onCancel: { answer(false) }) {
          FormField("Name", text: Binding(typed) { send(.asked(.name($0))) }, placeholder: "folder/name")
            .check(!name.isEmpty, or: "It needs a name.")
            .help(name != state.name && state.saved[name] != nil ? "This replaces another request." : "")
        }
      }
    }
  }
}
