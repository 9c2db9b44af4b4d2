import FacetUI
import Testing

struct EventTests {
  private let heard = Locked<[String]>([])

  private func binding<Bound>(_ value: Bound) -> Binding<Bound> {
    Binding(value) { [heard] new in heard.withLock { $0.append("\(new)") } }
  }

  private var form: ViewTree {
    ViewTree(
      VStack {
        TextField(text: binding("")).id("name")
        Toggle(isOn: binding(false)).id("toggle")
        Picker(selection: binding("a"), options: ["a", "b"]).id("picker")
        Slider(value: binding(1.0), in: 0...5).id("slider")
        VStack { Button("Go") {}.id("go") }.disabled()
      })
  }

  @Test func controlsProposeValuesThroughTheirBindings() throws {
    try form.dispatch(Node.Event(.change, target: "name", value: "Ada"))
    try form.dispatch(Node.Event(.change, target: "toggle", value: true))
    try form.dispatch(Node.Event(.select, target: "picker", value: 1))
    try form.dispatch(Node.Event(.change, target: "slider", value: 99))
    #expect(heard.current == ["Ada", "true", "b", "5.0"])
  }

  @Test func aSubmissionMayBringItsText() throws {
    let field = ViewTree(
      TextField(text: binding("")) { [heard] in heard.withLock { $0.append("submitted") } })
    for value in [Value.null, "Ada"] {
      try field.dispatch(Node.Event(.submit, target: field.root.id, value: value))
    }
    #expect(heard.current == ["submitted", "Ada", "submitted"])
  }

  @Test(arguments: [
    (Node.Event(.press, target: "gone"), "there is no node with the id 'gone'"),
    (Node.Event(.press, target: "name"), "the textField 'name' takes no 'press' event; expected change"),
    (Node.Event(.press, target: "go"), "the button 'go' is disabled"),
    (
      Node.Event(.change, target: "name", value: 3),
      "bad value for 'change' on the textField 'name': expected a string, found the number 3"
    ),
    (
      Node.Event(.select, target: "picker", value: -1),
      "bad value for 'select' on the picker 'picker': there is no index -1 among 2"
    ),
    (
      Node.Event(.change, target: "slider", value: "NaN"),
      "bad value for 'change' on the slider 'slider': the number is not finite"
    ),
  ])
  func anEventThatDoesNotFitIsRefusedWithTheCause(event: Node.Event, message: String) {
    #expect(#expect(throws: FacetError.self) { try form.dispatch(event) }?.message == message)
    #expect(heard.current == [])
  }
}
