import FacetUI

struct IndicatorsPage: Component {
  private static let bars = [
    BarChart.Bar("Mon", value: 12), BarChart.Bar("Tue", value: 7), BarChart.Bar("Wed", value: nil),
    BarChart.Bar("Thu", value: 15, text: "peak", color: .warning),
  ]

  func render(_ hooks: Hooks) -> some View {
    let level = hooks.state(0.6)
    VStack {
      Exhibit("Level") { Slider(value: level, step: 0.05) }
      Exhibit("ProgressBar") { ProgressBar(value: level.value) }
      Exhibit("Gauge") {
        Gauge(value: level.value * 20, in: 0...20, text: "\(Int((level.value * 20).rounded())) GB")
          .color(level.value > 0.8 ? .error : .success)
      }
      Exhibit("Spinner") { Spinner("Working") }
      Exhibit("Sparkline") { Sparkline([1, 3, 2, 5, nil, 8, 6, 7, 4, 2, 3, level.value * 8]) }
      HStack {
        BarChart(Self.bars).border(title: "BarChart")
        BarChart(Self.bars, isHorizontal: true).border(title: "Horizontal")
        StatGrid([StatGrid.Tile("api", text: "42 ms", trend: [20, 25, 60, 90, 42])]).border(title: "StatGrid")
      }
    }
  }
}
