import FacetUI

extension Choice {
  /// More would be slow to send as one picker, and tedious to step through.
  private static let pickerLimit = 500

  func view(_ state: ViewState, send: Send<Action>) -> some View {
    VStack {
      if isTyped {
        field(state, send: send)
      } else if !state.options.isEmpty {
        // No option is empty.
        options(state.options, selection: send.binding(state.value ?? "") { .select(value: $0) })
      } else if state.problem == nil {
        Text(state.isWaiting ? "Running…" : "No options.").color(.muted)
      }
      if let problem = state.problem { Text(problem).color(.error).lineLimit(2) }
    }
    .padding(horizontal: 1)
  }

  private func field(_ state: ViewState, send: Send<Action>) -> some View {
    let isChanged = state.draft != nil && state.draft != state.value ?? ""
    let text = send.binding(state.draft ?? state.value ?? "", Action.typed)
    let field: AnyView
    if let lines = settings.lines, lines > 1 {
      field = AnyView(
        VStack {
          TextEditor("Type, then commit", text: text).id("value").frame(minHeight: lines).grow()
          Text(isChanged ? "not yet committed" : " ").color(.muted).lineLimit(1)
        }
        .grow())
    } else {
      field = AnyView(
        HStack {
          TextField("Type, then press Enter", text: text) { send(.commit) }.id("value")
          if isChanged { Text("enter applies").color(.muted).hiddenIfCut() }
        })
    }
    return isChanged ? field.onCancel { send(.cancelled) } : field
  }

  /// In a row where they fit in one, or where the pane is too low for a list.
  private func options(_ options: ChunkedArray<String>, selection: Binding<String>) -> some View {
    SizeReader { size in
      if options.count <= Self.pickerLimit,
        size.height < 3 || options.reduce(0, { $0 + $1.count + 4 }) <= size.width
      {
        Picker(selection: selection, options: Array(options)).id("value")
      } else {
        let index = Binding(options.firstIndex(of: selection.value)) { selection.value = options[$0 ?? 0] }
        List(count: options.count, selection: index) { Text(options[$0]).lineLimit(1) }.id("options")
      }
    }
  }
}
