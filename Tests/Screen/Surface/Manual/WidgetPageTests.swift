import FacetScreen
import FacetTestSupport
import Testing

/// The basic views of `docs/views.md`. Each must look as the page shows it.
@Suite struct WidgetPageTests {
  struct Form {
    var name = "Ada"
    var isAdmin = true
    var plan = "Team"
    var seats = 4.0
  }

  enum Action {
    case name(String)
    case admin(Bool)
    case plan(String)
    case seats(Double)
    case select(Int?)
    case tab(String)
    case save, cancel
  }

  let state = Form()
  let send = Send<Action> { _ in }

  func expectOnPage(
    _ width: Int, _ height: Int, at place: SourceLocation = #_sourceLocation,
    @ViewBuilder _ view: () -> AnyView
  ) throws {
    let grid = Grid(size: Size(width: width, height: height))
    Surface(ViewTree(view())).draw(into: grid, in: grid.bounds, appearance: Appearance())
    let capture = "```text\n\(grid.rows.joined(separator: "\n"))\n```"
    let isOnPage = try Project.text(at: Project.path("docs/views.md")).contains(capture)
    #expect(isOnPage, "the page lacks this capture:\n\(capture)", sourceLocation: place)
  }

  @Test func layout() throws {
    try expectOnPage(48, 6) {
      VStack {
        HStack {
          Text("Fixed").frame(width: 10).border()
          Text("One share").border(title: "Left").grow()
          Text("Two shares, and text that wraps").border(.double).grow(2)
        }
        Spacer()
        HStack {
          Text("3").bold() + Text(" items")
          Spacer()
          Text("Ready").color(.success)
        }
      }
    }
  }

  @Test func controls() throws {
    try expectOnPage(36, 7) {
      VStack {
        TextField("Name", text: send.binding(state.name, Action.name)).border(title: "Name")
        Toggle("Administrator", isOn: send.binding(state.isAdmin, Action.admin))
        Picker("Plan", selection: send.binding(state.plan, Action.plan), options: ["Free", "Team"])
        Slider("Seats", value: send.binding(state.seats, Action.seats), in: 1...10, step: 1)
        Button("Save") { send(.save) }.disabled(state.name.isEmpty)
      }
    }
  }

  @Test func table() throws {
    try expectOnPage(36, 6) {
      Tabs(selection: send.binding("Jobs", Action.tab), options: ["Jobs", "History"]) { _ in
        Table(
          count: 1_000_000,
          columns: [Table.Column("Job", grow: 1), Table.Column("Size", alignment: .end)],
          selection: send.binding(1, Action.select)
        ) { index in
          Text("backup-\(index)")
          Text("\(index * 64) MB")
        }
      }
    }
  }

  @Test func indicators() throws {
    try expectOnPage(36, 6) {
      VStack {
        ProgressBar("Upload", value: 0.63)
        Gauge("Memory", value: 6, in: 0...16, text: "6 GB").color(.warning)
        Spinner("Connecting")
        Sparkline([1, 3, 2, 5, nil, 8, 6, 7, 4])
        BarChart([BarChart.Bar("Mon", value: 12), BarChart.Bar("Tue", value: 7)], isHorizontal: true)
      }
    }
  }

  @Test func dialog() throws {
    try expectOnPage(48, 8) {
      Text("notes.txt")
      Dialog("Unsaved changes", onCancel: { send(.cancel) }) {
        Text("Save before closing?").padding(bottom: 1)
        HStack {
          Button("Cancel") { send(.cancel) }
          Button("Save") { send(.save) }.autofocus()
        }
      }
    }
  }
}
