import FacetUI

/// A gauge or a bar for each reading.
struct MeasuresView: View {
  let measures: [Measure]
  let options: MonitorOptions

  var body: some View {
    ScrollView { options.show == .bars ? bars : gauges }
  }

  private var bars: AnyView {
    let values = measures.compactMap(\.value)
    let bars = measures.map {
      BarChart.Bar($0.label, value: $0.value, text: $0.text + $0.level.mark, color: $0.color)
    }
    let range = options.scale.range(from: min(values.min() ?? 0, 0), to: values.max() ?? 0)
    return BarChart(bars, in: range, isHorizontal: true).frame(height: bars.count)
  }

  @ViewBuilder private var gauges: AnyView {
    let labelWidth = min(measures.map { CellWidth.of(text: $0.label) }.max() ?? 0, 24)
    let textWidth = measures.filter { $0.value != nil }.map(\.text.count).max() ?? 0
    let markWidth = measures.map(\.level).max()?.mark.count ?? 0
    for measure in measures {
      HStack {
        if labelWidth > 0 { Text(measure.label).lineLimit(1).frame(width: labelWidth) }
        if let value = measure.value {
          // Padded, so that the bars of several lines are equally long.
          let mark = measure.level.mark + String(repeating: " ", count: markWidth - measure.level.mark.count)
          let text = String(repeating: " ", count: textWidth - measure.text.count) + measure.text + mark
          Gauge(value: value, in: options.scale.range(from: 0, to: measure.total ?? 100), text: text).color(
            measure.color)
        } else {
          Text(measure.text.isEmpty ? "no reading" : measure.text).color(.muted).lineLimit(1)
        }
      }
    }
  }
}
