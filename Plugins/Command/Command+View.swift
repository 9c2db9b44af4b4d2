import FacetUI

extension Command {
  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      if let output = state.output {
        OutputView(output: output, history: state.history, settings: settings).dim(state.isStale).grow()
      } else if state.failure == nil {
        Text("Running…").color(.muted)
      }
      if state.omittedLines > 0 { Text("… and \(state.omittedLines) more lines").color(.muted).lineLimit(1) }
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
  let settings: Command.Settings

  func render(_ hooks: Hooks) -> some View {
    VStack {
      if output.isEmpty {
        Text("No output.").color(.muted)
      } else {
        switch settings.show {
        case .text: ScrollView { Text(ansi: output) }.id("output")
        case .table: table.id("output")
        case .gauge: gauges
        case .sparkline: sparkline
        }
      }
    }
  }

  private var table: some View {
    let all = Cells(output).rows
    let titles = settings.header ? all.first ?? [] : []
    let rows = Array(all.dropFirst(settings.header ? 1 : 0))
    let columns = (0..<(all.map(\.count).max() ?? 0)).map { column in
      let cells = rows.compactMap { $0.dropFirst(column).first?.plainText }
      return Table.Column(
        titles.dropFirst(column).first?.plainText ?? "",
        alignment: !cells.isEmpty && cells.allSatisfy(Self.isNumeric) ? .end : nil)
    }
    return Table(count: rows.count, columns: columns) { row in
      for cell in rows[row] { cell.lineLimit(1) }
    }
  }

  private static func isNumeric(_ cell: String) -> Bool {
    !cell.contains(" ") && Reading.lines(of: cell).count == 1
  }

  private var gauges: some View {
    let readings = Reading.lines(of: output)
    let labelWidth = min(readings.map(\.label.count).max() ?? 0, 24)
    let textWidth = readings.map(\.text.count).max() ?? 0
    return ScrollView {
      for reading in readings {
        let range = Self.range(settings.min ?? 0, settings.max ?? reading.total ?? 100)
        // Padded, so that the bars of several lines are equally long.
        let text = String(repeating: " ", count: textWidth - reading.text.count) + reading.text
        HStack {
          if labelWidth > 0 { Text(reading.label).lineLimit(1).frame(width: labelWidth) }
          Gauge(value: reading.value, in: range, text: text)
        }
      }
    }
  }

  @ViewBuilder private var sparkline: some View {
    let values = history.compactMap { $0 }
    if let last = values.last, let low = values.min(), let high = values.max() {
      let isScaled = settings.min != nil || settings.max != nil
      let reading = Reading.series(in: output).count == 1 ? Reading.lines(of: output).first : nil
      HStack {
        (Text(reading?.text ?? Self.format(last)).bold() + Text(" \(reading?.label ?? "")")).lineLimit(1)
          .grow()
        Text("\(Self.format(low)) to \(Self.format(high))").color(.muted).lineLimit(1)
      }
      Sparkline(history, in: isScaled ? Self.range(settings.min ?? low, settings.max ?? high) : nil)
        .color(.accent)
        .grow()
    }
  }

  private static func range(_ low: Double, _ high: Double) -> ClosedRange<Double> {
    low <= high ? low...high : 0...1
  }

  private static func format(_ number: Double) -> String {
    Int(exactly: number).map(String.init) ?? "\(number)"
  }
}
