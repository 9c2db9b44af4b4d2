/// The content, above what is wrong with it.
struct MonitorView: View {
  let state: MonitorState
  let options: MonitorOptions
  let send: Send<MonitorAction>

  var body: some View {
    let pane = VStack {
      if state.findings.hasContent {
        ContentView(findings: state.findings, cursor: state.cursor, options: options, send: send).dim(
          state.findings.isStale || state.isLate
        ).grow()
      } else if state.findings.failure == nil {
        Text("Running…").color(.muted)
      }
      if case let count = state.findings.omittedLines, count > 0 {
        Text("… and \(count) more \(count == 1 ? "line" : "lines")").color(.muted).lineLimit(1)
      }
      if state.findings.isPartial { Text("Reading the rest…").color(.muted).lineLimit(1) }
      if state.cursor.isEditingFilter || !state.cursor.filter.isEmpty { filterLine }
      if !state.cursor.marked.isEmpty { marksLine }
      if state.isLate {
        (Text("late").bold() + Text(" · still running, \(state.progress.skippedRuns) runs skipped")).color(
          .warning
        )
        .lineLimit(1)
      }
      if let failure = state.findings.failure {
        if state.findings.isStale {
          (Text("stale").bold() + Text(" · \(failure)")).color(.warning).lineLimit(2)
        } else {
          Text(failure).color(.error)
        }
      }
    }
    .padding(horizontal: 1)
    let isFiltered = state.cursor.isEditingFilter || !state.cursor.filter.isEmpty
    let cancellable =
      isFiltered || !state.cursor.marked.isEmpty
      ? pane.onCancel { send(isFiltered ? .filterCancelled : .unmark) } : pane
    // A scroll view keeps its last column for the indicator.
    return options.paneSize
      ? cancellable.onResize {
        send(.resized(.init(columns: max($0.width - 1, 1), lines: max($0.height, 1))))
      } : cancellable
  }

  private var marksLine: some View {
    let hidden = state.cursor.marks.ids.count { state.cursor.listing.value?.position(of: $0) == nil }
    return Text(
      "\(state.cursor.marked.count) marked" + (hidden > 0 ? ", of which the filter hides \(hidden)" : "")
    )
    .color(hidden > 0 ? .warning : .accent).lineLimit(1)
  }

  private var filterLine: some View {
    HStack {
      if state.cursor.isEditingFilter {
        Text("/").color(.accent).bold()
        TextField("Filter", text: send.binding(state.cursor.filter) { .filter(text: $0) }) {
          send(.filterAccepted)
        }
        .id("filter").autofocus()
      } else {
        Text("/\(state.cursor.filter)").color(.accent).bold().lineLimit(1).grow()
      }
      if let listing = state.cursor.listing.value {
        let count = listing.filter == state.cursor.filter ? "\(listing.count)" : "…"
        Text("\(count) of \(listing.records.count)").color(.muted).lineLimit(1)
      }
    }
  }
}
