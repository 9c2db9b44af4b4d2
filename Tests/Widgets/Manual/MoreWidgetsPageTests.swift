import FacetTesting
import FacetWidgets
import Testing

/// The examples of `docs/more-widgets.md`.
struct MoreWidgetsPageTests {
  struct File: Identifiable { let id: String }

  enum Action {
    case delete, download, reload
    case moved(by: Int)
  }

  let log = Log()
  var send: Send<Action> { Send { log($0) } }

  @Test func keys() {
    let (files, selection) = ([File(id: "notes")], Binding(String?.none) { _ in })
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
