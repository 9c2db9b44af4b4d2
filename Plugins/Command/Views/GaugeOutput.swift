internal import FacetReading
import FacetUI
internal import FacetWidths

/// Output as a gauge for each line that has a number, or a place for one.
struct GaugeOutput: View {
  let output: String
  let scale: ScaleEnds

  var body: some View {
    let readings = Reading.lines(of: String(strippingANSI: output.utf8), within: scale.max)
    let labelWidth = min(readings.map { CellWidth.of(text: $0.label) }.max() ?? 0, 24)
    let textWidth = readings.filter { $0.value != nil }.map(\.text.count).max() ?? 0
    return Group {
      ScrollView {
        for reading in readings {
          HStack {
            if labelWidth > 0 { Text(reading.label).lineLimit(1).frame(width: labelWidth) }
            if let value = reading.value {
              // Padded, so that the bars of several lines are equally long.
              let text = String(repeating: " ", count: textWidth - reading.text.count) + reading.text
              Gauge(value: value, in: scale.range(from: 0, to: reading.total ?? 100), text: text)
            } else {
              Text(reading.text).color(.muted).lineLimit(1)
            }
          }
        }
      }
      if let problem = readings.compactMap(\.problem).first { Text(problem).color(.warning).lineLimit(2) }
    }
  }
}
