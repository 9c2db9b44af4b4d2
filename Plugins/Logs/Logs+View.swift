import FacetUI

extension Logs {
  private struct RowInputs: Equatable {
    let lines: LineBuffer
    let filter: Filter
    let matches: Matches
  }

  /// A row is known by its line's number, which lasts while older lines are dropped or filtered out.
  private struct Rows {
    let state: State
    let send: Send<Action>

    var selection: Binding<Int?> { send.binding(state.selectedRow) { .selected(line: line(at: $0 ?? 0)) } }

    func id(at row: Int) -> String { String(line(at: row)) }
    func index(of id: String) -> Int? { Int(id).flatMap(state.row(ofLine:)) }
    func open(row: Int) { send(.opened(line: line(at: row))) }

    private func line(at row: Int) -> Int { state.number(ofRow: row) ?? 0 }
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    let pane = VStack {
      if state.rowCount == 0 {
        placeholder(state).aligned(.center).padding(1).grow()
      } else if settings.format == .jsonl, case let columns = style.columns(of: state.lines), !columns.isEmpty
      {
        table(state, columns: columns, send: send)
      } else {
        list(state, send: send)
      }
      statusLine(state, send: send)
      if let line = state.openLine {
        Dialog("Line", onCancel: { send(.cancelled) }) {
          ScrollView { Text(ansi: line) }
          if state.isOpenLineClipped {
            Text("This line is clipped at \(LineBuffer.lineLimit >> 10) KiB.").color(.warning)
          }
          HStack {
            Button("Close") { send(.cancelled) }
            Button("Copy") { send(.copy) }
          }
          .padding(top: 1)
        }
      }
      if let notice = state.notice { Toast(notice) }
    }
    // With nothing to clear, Escape is the workspace's, which goes back with it.
    return state.isFiltered || state.isEditingFilter ? pane.onCancel { send(.cancelled) } : AnyView(pane)
  }

  private func list(_ state: State, send: Send<Action>) -> some View {
    let rows = Rows(state: state, send: send)
    return List(
      count: state.rowCount, id: rows.id, index: rows.index, selection: rows.selection, onSubmit: rows.open
    ) { row in
      let shown = state.filter.highlight(in: style.colored(Text(row: state.bytes(ofRow: row) ?? [])))
      // The mark comes first, since the end of such a line is far off the screen.
      (state.isClipped(row: row) ? Text("[clipped] ").color(.warning) + shown : shown).lineLimit(1)
    }
    .rowsDepend(on: RowInputs(lines: state.lines, filter: state.filter, matches: state.matches))
    .id("lines")
    .autofocus(!state.isEditingFilter)
  }

  private func table(_ state: State, columns: [LineStyle.Column], send: Send<Action>) -> some View {
    let headers = columns.enumerated().map { Table.Column($1.title, grow: $0 == columns.count - 1 ? 1 : nil) }
    let rows = Rows(state: state, send: send)
    return Table(
      count: state.rowCount, id: rows.id, index: rows.index, columns: headers, selection: rows.selection,
      onSubmit: rows.open
    ) { row in
      for cell in style.cells(of: state.text(ofRow: row) ?? "", in: columns) {
        state.filter.highlight(in: cell).lineLimit(1)
      }
    }
    .rowsDepend(on: RowInputs(lines: state.lines, filter: state.filter, matches: state.matches))
    .id("lines")
    .autofocus(!state.isEditingFilter)
  }

  private func placeholder(_ state: State) -> Text {
    if case .failed(let reason) = state.source { return Text(reason).color(.error) }
    if let mistake = state.filter.mistake { return Text(mistake).color(.error) }
    guard state.lines.isEmpty else {
      return Text(state.isSearching ? "Searching…" : "No line holds “\(state.filter.text)”.").color(.muted)
    }
    let words =
      switch state.source {
      case _ where state.status == .stopped: "Not running."
      case .missing: "Waiting for \(settings.path ?? "the file") to appear."
      case .open: "No lines yet."
      default: "No lines."
      }
    return Text(words).color(.muted)
  }

  private func statusLine(_ state: State, send: Send<Action>) -> some View {
    HStack {
      if state.isEditingFilter {
        Text("/").color(.accent).bold()
        TextField("Filter", text: send.binding(state.filter.text) { .filter(text: $0) }) {
          send(.filterAccepted)
        }
        .id("filter")
        .autofocus()
      } else {
        summary(state).lineLimit(1).grow()
      }
      Text(position(state)).color(.muted).lineLimit(1)
    }
  }

  private func summary(_ state: State) -> Text {
    var parts: [Text] = []
    if state.isFiltered { parts.append(Text("/\(state.filter.text)").color(.accent).bold()) }
    let status = status(state)
    parts += status.map { [$0] } ?? []
    switch state.source {
    case .open where status != nil:
      if state.cursor != nil, settings.follows { parts.append(Text("paused").color(.warning)) }
    case .exited where status != nil: break
    case .open where settings.follow:
      parts.append(state.cursor == nil ? Text("following").color(.success) : Text("paused").color(.warning))
    case .missing: parts.append(Text("file missing").color(.warning))
    case .exited(let status) where status != 0 || settings.follow:
      parts.append(Text("exit status \(status)").color(status == 0 ? .muted : .error))
    case .failed(let reason) where state.rowCount > 0: parts.append(Text(reason).color(.error))
    default: break
    }
    if state.reconnection.stage != .connected {
      parts.append(Text(settings.isService ? "restarting" : "reconnecting").color(.warning))
    }
    if let problem = state.matches.problem { parts.append(Text(problem).color(.error)) }
    if state.showsInvalidText { parts.append(Text("not UTF-8 text; set `encoding`").color(.warning)) }
    if state.isStartSkipped || state.lines.startIndex > 0 { parts.append(Text("oldest lines dropped")) }
    if let path = settings.path?.utf8 {
      let start = path.lastIndex(of: UInt8(ascii: "/")).map(path.index(after:)) ?? path.startIndex
      parts.append(Text(String(Substring(path[start...]))))
    }
    return parts.dropFirst().reduce(parts.first ?? Text("")) { $0 + Text(" · ") + $1 }.color(.muted)
  }

  /// A command that only prints a log has none worth a word, unless somebody has stopped it.
  private func status(_ state: State) -> Text? {
    guard let status = state.status, settings.isService || status == .stopping || status == .stopped else {
      return nil
    }
    let pid = Text(state.pid.map { " · pid \($0)" } ?? "")
    return switch status {
    case .running: Text("running").color(.success) + pid
    case .starting, .stopping: Text(status.rawValue).color(.warning) + pid
    case .stopped: Text("stopped")
    case .exited:
      Text("exited" + (state.code.map { " with status \($0)" } ?? "")).color(
        state.hasCrashed ? .error : .muted)
    }
  }

  private func position(_ state: State) -> String {
    let position = "\(state.selectedRow.map { $0 + 1 } ?? 0)/\(state.rowCount)"
    return state.isFiltered ? "\(position)\(state.isSearching ? "…" : "") of \(state.lines.count)" : position
  }
}
