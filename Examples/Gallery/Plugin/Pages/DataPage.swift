import FacetUI

/// A chart and a table of the same readings, with a select and a menu above them.
struct DataPage: Component {
  private struct Service: Identifiable {
    let id: String
    let readings: [Int]

    var peak: Int { readings.max() ?? 0 }

    /// One a minute, up to now.
    var series: LineChart.Series {
      let points = readings.enumerated().map {
        LineChart.Point(x: Double(60 * ($0 + 1 - readings.count)), y: Double($1))
      }
      return LineChart.Series(id, points: points)
    }
  }

  private static let services = [
    Service(id: "api", readings: [20, 25, 22, 31, 60, 140, 90, 84, 70, 45, 38]),
    Service(id: "pay", readings: [110, 118, 105, 112, 96, 40, 12, 9, 14, 11, 16]),
  ]

  func render(_ hooks: Hooks) -> some View {
    let minutes = hooks.state(10)
    let sort = hooks.state(Table.Sort?.none)
    let offset = hooks.state(0)
    VStack {
      HStack {
        Select("Last", selection: minutes, options: [2, 5, 10]) { "\($0) minutes" }
        Menu(
          "Reset",
          items: [
            Menu.Item("The period", detail: "r") { minutes.value = 10 },
            Menu.Item("The order", isEnabled: sort.value != nil) { sort.value = nil },
          ])
      }
      HStack(spacing: 2) {
        LineChart(
          Self.services.map(\.series), x: .time(in: Double(-60 * minutes.value)...0), y: .number(unit: " ms")
        ).grow(3)
        Table(
          sort.value?.sorted(Self.services, by: \.id, \.peak) ?? Self.services, columns: ["Name", "Peak"]
        ) {
          Text($0.id)
          Text("\($0.peak)")
        }
        .sortable(sort)
        .onKey("r", label: "reset the order") { sort.value = nil }
        .grow()
      }
      SizeReader { size in
        Text("Drag along these \(size.width) cells: \(offset.value)").color(.muted)
      }
      .frame(height: 1)
      .onDrag { offset.value = $0.position.x - $0.start.x }
    }
    .onKey("r", label: "reset the period") { minutes.value = 10 }
  }
}
