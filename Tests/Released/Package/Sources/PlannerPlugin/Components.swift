// swift-format-ignore-file
import FacetUI

struct Previous: Hook {
  let value: Int

  func run(_ hooks: Hooks) -> Int? {
    let last = hooks.ref(Int?.none)
    hooks.effect(dependencies: value) { last.value = value } cleanUp: {}
    return last.value
  }
}

struct Stepper: Component, Equatable {
  let title: String

  func render(_ hooks: Hooks) -> some View {
    let count = hooks.state(0)
    let previous = hooks.use(Previous(value: count.value))
    Button("\(title) \(count.value) after \(previous ?? -1)") { count.value += 1 }
      .id("stepper")
      .onEvent(Node.Event.Kind(rawValue: "jump")) { count.value = try $0.decoded() }
  }
}

/// Every control.
struct Controls: Component {
  struct Row: Identifiable { let id: Int }

  func render(_ hooks: Hooks) -> some View {
    let (name, note, secret) = (hooks.state(""), hooks.state("One\nTwo"), hooks.state("abc"))
    let (size, level, row, column) = (hooks.state("S"), hooks.state(4.0), hooks.state(Int?(1)), hooks.state(0))
    let event = hooks.state("none")
    TextField("Name", text: name) { event.value = "submitted" }.invalid(name.value.count > 3).id("name")
    TextField(text: secret, isSecure: true).onFocusChange { if $0 { event.value = "focused" } }
    TextEditor("Note", text: note).frame(height: 2).onCancel { event.value = "cancelled" }
    Picker("Size", selection: size, options: ["S", "M", "L"])
    Slider("Level", value: level, in: 0...10, step: 1)
    HStack(spacing: 2) {
      Stepper(title: "Step").key(size.value)
      Button("Off") {}.disabled()
      Text("Event: \(event.value)")
        .onClick { event.value = "click \($0.position.x) \($0.count) \($0.button == .left)" }
        .onHover { _ in }
    }
    HStack {
      List((0..<100).map(Row.init), selection: row, onSubmit: { event.value = "row \($0.id)" }) { Text("Row \($0.id)") }
        .rowsDepend(on: 0).border(.heavy)
      Table(
        count: 1_000_000, columns: [Table.Column("Job", grow: 1, isPinned: true), "Size"], selection: row,
        selectedColumn: column
      ) { index in
        Text("job-\(index)")
        Text("\(index * 64) MB")
      }.border(.double)
    }
  }
}

/// Every view that takes no input.
struct Display: View {
  var body: some View {
    Text(ansi: "\u{1B}[31mRed\u{1B}[0m 你好 ") + Text("link").link("https://example.org").underline().italic()
    Text("A line that is far too long for the room that it has").lineLimit(1).aligned(.end).frame(maxWidth: 30)
    Divider()
    ProgressBar("Upload", value: 0.63)
    Gauge("Memory", value: 6, in: 0...16, text: "6 GB").color(Color(red: 255, green: 128, blue: 0))
    Spinner("Waiting").padding(left: 2)
    CustomNode(Node.Kind(rawValue: "stars"), props: ["stars": 3]) { Group { Text("***").inverse() } }
    BarChart([BarChart.Bar("Mon", value: 12), BarChart.Bar("Tue", value: 7, color: .warning)], isHorizontal: true)
      .frame(height: 2)
    HStack {
      ScrollView { ForEach(1...20, id: \.self) { Text("Line \($0)").strikethrough($0 == 2) } }.grow(2)
      ZStack(horizontal: .center, vertical: .center) {
        Canvas([Canvas.Mark(Text("o"), at: Position(x: 1, y: 0))]).background(Color(index: 236))
        Text("Over").padding(horizontal: 1).border()
      }.grow()
      BarChart([BarChart.Bar("A", value: 1), BarChart.Bar("B", value: 3)])
    }
  }
}
