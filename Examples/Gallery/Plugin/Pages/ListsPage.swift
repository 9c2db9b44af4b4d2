import FacetUI

struct ListsPage: Component {
  private struct Planet: Identifiable {
    let id: String
    let diameter: Int
  }

  private static let planets = [
    Planet(id: "Mercury", diameter: 4_879), Planet(id: "Venus", diameter: 12_104),
    Planet(id: "Earth", diameter: 12_756), Planet(id: "Mars", diameter: 6_792),
  ]

  func render(_ hooks: Hooks) -> some View {
    let opened = hooks.state("nothing")
    VStack {
      HStack {
        List(count: 1_000_000, selection: hooks.state(Int?.some(0))) { row in
          opened.value = "row \(row + 1)"
        } row: { row in
          Text("Row \(row + 1)")
        }
        .border(title: "A million rows")
        Table(
          Self.planets,
          columns: [Table.Column("Planet", grow: 1), Table.Column("Diameter, km", alignment: .end)],
          selection: hooks.state(String?.none), selectedColumn: hooks.state(0),
          onSubmit: { opened.value = $0.id }
        ) { planet in
          Text(planet.id)
          Text("\(planet.diameter)")
        }
        .border(title: "A table of cells")
      }
      HStack {
        List(Self.planets, rowHeight: 2) { planet in
          Text(planet.id).bold()
          Text("\(planet.diameter) km across").color(.muted)
        }
        .border(title: "Tall rows, no selection")
        List(count: 0) { _ in }.border(title: "Empty")
      }
      Text("Opened: \(opened.value)")
    }
  }
}
