/// Being equatable, it is built once for each change of what it shows, rather than for each run.
struct ContentView: Component, Equatable {
  let findings: Findings
  let cursor: Cursor
  let options: MonitorOptions
  let send: Send<MonitorAction>

  /// Saved state and samples have only the text.
  private var content: Content? {
    guard findings.content.value == nil, let output = findings.output else { return findings.content.value }
    var reader = ContentReader(options: options, earlierUnit: findings.unit)
    return (try? reader.read(SourceReply(body: Array(output.utf8))))
      ?? Content(body: .text(Text(ansi: output).lines))
  }

  func render(_ hooks: Hooks) -> some View {
    VStack {
      if findings.output == "" {
        Text("No output.").color(.muted)
      } else if let content {
        if !content.caption.isEmpty { Text(lines: content.caption).color(.muted).lineLimit(3) }
        body(of: content)
        if let warning = findings.warning ?? content.warnings.first {
          Text(warning).color(.warning).lineLimit(2)
        }
      }
    }
  }

  private func history(of measures: [Measure]) -> ChartHistory {
    findings.chart.value ?? ChartHistory().adding(measures, at: .distantPast, window: nil)
  }

  @ViewBuilder private func body(of content: Content) -> AnyView {
    switch content.body {
    case .text(let pieces) where options.wrap: ScrollView { Text(lines: pieces) }.id("output")
    case .text(let lines): List(count: lines.count) { lines[$0].lineLimit(1) }.id("output")
    case .table(let records):
      TableView(
        listing: cursor.listing.value ?? Listing(records), cursor: cursor, isStale: findings.isStale,
        send: send)
    case .series(_, let latest, let unit):
      SparklineView(history: findings.history, latest: latest, unit: unit, options: options)
    case .measures(let measures) where measures.isEmpty && findings.chart.value?.lines.isEmpty != false:
      Text("No rows.").color(.muted)
    case .measures(let measures) where options.show == .chart:
      ChartView(history: history(of: measures), scale: content.scale, window: options.window)
    case .measures(let measures) where options.show == .stat:
      StatView(
        measures: measures, history: history(of: measures), scale: content.scale, window: options.window)
    case .record(let fields): RecordView(fields: fields)
    case .measures(let measures): MeasuresView(measures: measures, options: options)
    }
  }
}
