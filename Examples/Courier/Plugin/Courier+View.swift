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
        Form(draft: state.draft, send: send)
      } second: {
        status(state)
        results(state, send: send)
      }
    }
    // At other times Escape is left to dismiss notices.
    return state.isSending ? split.onCancel { send(.cancelled) } : AnyView(split)
  }

  private func addressBar(_ state: State, send: Send<Action>) -> some View {
    HStack {
      Select(selection: send.binding(state.draft.method, Action.methodChosen), options: Draft.methods)
      TextField("Address", text: send.binding(state.draft.address, Action.addressChanged)) { send(.send) }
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
          Menu.Item("Copy the response", isEnabled: state.reply != nil) { send(.copyResponse) },
        ])
    }
    .border(title: state.name.map { state.saved[$0] == state.draft ? $0 : $0 + " *" } ?? "New request")
  }

  @ViewBuilder
  private func status(_ state: State) -> some View {
    if state.isSending {
      Spinner("Sending")
    } else if let problem = state.problem {
      Text(problem).color(.error)
    } else if let reply = state.reply, let last = state.history.first {
      Text("\(last.status)").bold().color(last.color) + Text("  \(last.milliseconds) ms  \(reply.size) bytes")
    } else {
      Text(settings.pick ? "Choose a request to send." : "No response yet.").color(.muted)
    }
  }

  private func results(_ state: State, send: Send<Action>) -> some View {
    Tabs(selection: send.binding(state.tab, Action.tabChosen), options: Tab.allCases, title: \.rawValue) {
      tab in
      Group {
        switch tab {
        case .body:
          TextViewer(state.reply?.body ?? TextDocument()).lineNumbers()
            .highlighted(by: state.reply?.isJSON == true ? .json : nil)
        case .headers: TextViewer(state.reply?.headers ?? TextDocument())
        case .history: History(exchanges: state.history) { send(.opened($0.draft, name: nil)) }
        case .help: Markdown(help)
        }
      }
      .id("response")
    }
  }

  private func dialog(_ question: Question, _ state: State, send: Send<Action>) -> some View {
    Dialog("Courier", onCancel: { send(.asked(nil)) }) {
      switch question {
      case .name(let typed):
        Text("Save as")
        TextField("folder/name", text: Binding(typed) { send(.asked(.name($0))) }) { send(.agreed) }
          .frame(minWidth: 30)
        if case let name = Self.tidied(typed), name != state.name, state.saved[name] != nil {
          Text("This replaces another request.").color(.warning)
        }
      case .delete(let name): Text("Delete \(name)?")
      case .discard: Text("Drop the changes that you have neither saved nor sent?")
      }
      HStack {
        Button("Cancel") { send(.asked(nil)) }
        Button("OK") { send(.agreed) }
      }
      .padding(top: 1)
    }
  }
}
