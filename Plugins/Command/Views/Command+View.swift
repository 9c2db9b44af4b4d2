import FacetUI

extension Command {
  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      if let output = state.output {
        OutputView(output: output, history: state.history, unit: state.unit, settings: settings)
          .dim(state.isStale || state.isLate).grow()
      } else if state.failure == nil {
        Text("Running…").color(.muted)
      }
      if state.omittedLines > 0 { Text("… and \(state.omittedLines) more lines").color(.muted).lineLimit(1) }
      if state.isLate {
        (Text("late").bold() + Text(" · still running, \(state.skippedRuns) runs skipped")).color(.warning)
          .lineLimit(1)
      }
      if let failure = state.failure {
        if state.isStale {
          (Text("stale").bold() + Text(" · \(failure)")).color(.warning).lineLimit(2)
        } else {
          Text(failure).color(.error)
        }
      }
    }
    .padding(horizontal: 1)
  }
}

/// Being equatable, it parses the output once for each change of it, rather than for each run.
private struct OutputView: Component, Equatable {
  let output: String
  let history: [Double?]
  let unit: String?
  let settings: Command.Settings

  func render(_ hooks: Hooks) -> some View {
    VStack {
      if output.isEmpty {
        Text("No output.").color(.muted)
      } else {
        switch settings.show {
        case .text: ScrollView { Text(ansi: output) }.id("output")
        case .table: TableOutput(output, hasHeader: settings.header)
        case .gauge: GaugeOutput(output: output, scale: scale)
        case .sparkline: SparklineOutput(output: output, history: history, unit: unit, scale: scale)
        }
      }
    }
  }

  private var scale: ScaleEnds { ScaleEnds(min: settings.min, max: settings.max) }
}
