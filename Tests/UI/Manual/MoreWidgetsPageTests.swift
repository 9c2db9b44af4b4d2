import FacetTestSupport
import FacetTesting
import Testing

/// The trees, menus, splits and charts of `docs/views.md`.
struct MoreWidgetsPageTests {
  struct File: Identifiable, Equatable {
    let id: String
    var entries: [File]?
    var isUnread = false
    var size = 0
  }

  enum Action {
    case delete, download, reload
    case moved(by: Int)
    case read(String)
    case method(String)
    case sort(Table.Sort?)
  }

  let log = Log()
  var send: Send<Action> { Send { log($0) } }

  let files = [
    File(id: "Sources", entries: [File(id: "main.swift")]), File(id: "Tests", entries: [], isUnread: true),
    File(id: "README.md", size: 120),
  ]

  private func expectOnPage(
    _ width: Int, _ height: Int, tapping label: String? = nil, at place: SourceLocation = #_sourceLocation,
    @ViewBuilder _ view: () -> AnyView
  ) throws {
    let tester = ViewTester(view(), width: width, height: height)
    if let label { tester.tap(label) }
    let isOnPage = try MarkdownPage("docs/views.md").blocks.map(\.lines).contains(tester.rows)
    #expect(isOnPage, "the page lacks this capture:\n\(tester.rows.asLines)", sourceLocation: place)
  }

  @Test func tree() throws {
    let selection = Binding(String?.some("main.swift")) { _ in }
    try expectOnPage(30, 4) {
      Tree(files, children: \.entries, selection: selection, startsExpanded: true) { file in
        Text(file.id)
      }
      .loading(if: \.isUnread) { folder in send(.read(folder.id)) }
    }
  }

  @Test func selectAndMenu() throws {
    try expectOnPage(40, 6, tapping: "Request") {
      HStack {
        Select("Method", selection: send.binding("GET", Action.method), options: ["GET", "POST"])
        Menu(
          "Request",
          items: [
            Menu.Item("Reload", detail: "ctrl+r") { send(.reload) },
            Menu.Item("Delete", isEnabled: false) { send(.delete) },
          ])
      }
    }
  }

  @Test func split() throws {
    try expectOnPage(31, 2) {
      Button("Hidden") {}.frame(height: 0)
      Split(position: 0.3) {
        Text("Sidebar").frame(minWidth: 5)
      } second: {
        Text("Detail")
      }
    }
  }

  @Test func sorting() throws {
    let sort = Table.Sort(column: 1, isDescending: true)
    try expectOnPage(30, 4) {
      Table(sort.sorted(files, by: \.id, \.size), columns: ["Name", "Size"]) { file in
        Text(file.id)
        Text("\(file.size)")
      }
      .sortable(send.binding(sort, Action.sort))
    }
  }

  @Test func chart() throws {
    func points(_ readings: Double...) -> [LineChart.Point] {
      readings.enumerated().map { LineChart.Point(x: Double($0 * 50 - 300), y: $1) }
    }
    let (api, pay) = (points(20, 25, 22, 60, 140, 90, 84.5), points(110, 118, 105, 112, 40, 12, 9))
    try expectOnPage(60, 10) {
      LineChart(
        [LineChart.Series("api", points: api), LineChart.Series("pay", points: pay)],
        x: .time(in: -300...0), y: .number(unit: " ms"))
    }
  }

  @Test func stats() throws {
    try expectOnPage(45, 5) {
      StatGrid([
        StatGrid.Tile("api", text: "84.5 ms", trend: [20, 25, 22, 60, 140, 90, 84.5]),
        StatGrid.Tile("errors", text: "3%", color: .warning, trend: [0, 0, nil, 1, 3]),
      ])
    }
  }

  @Test func keys() {
    let selection = Binding(String?.none) { _ in }
    let tester = ViewTester(
      Group {
        HStack {
          List(files, selection: selection) { Text($0.id) }
            .onKey("d", "delete", label: "delete") { send(.delete) }
          Text("A preview")
            .onKey("d", label: "download") { send(.download) }
        }
        .onKey("ctrl+r", label: "reload") { send(.reload) }
      })
    tester.press("d", "delete", "ctrl+r", "tab", "d", "delete", "ctrl+r")
    #expect(log.take() == ["delete", "delete", "reload", "download", "reload"])
  }

  @Test func dragAndSize() {
    let tester = ViewTester(
      Group {
        SizeReader { size in
          Text(size.width < 40 ? "Narrow" : "Wide")
            .onDrag { drag in send(.moved(by: drag.position.x - drag.start.x)) }
        }
      }, width: 39)
    tester.expectRows(["Narrow"])
    tester.resize(width: 40, height: 1)
    tester.expectRows(["Wide"])
    tester.drag(from: (1, 0), to: (4, 0))
    #expect(log.take() == ["moved(by: 3)", "moved(by: 3)"])
  }
}
