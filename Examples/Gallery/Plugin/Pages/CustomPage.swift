import FacetUI
import Rating

struct CustomPage: Component {
  func render(_ hooks: Hooks) -> some View {
    let stamps = hooks.state([Position]())
    let pointer = hooks.state(Position?.none)
    let marks = stamps.value.map { Canvas.Mark(Text("●").color(.accent), at: $0) }
    let crosshair = pointer.value.map { [Canvas.Mark(Text("+"), at: $0)] } ?? []
    VStack {
      // Stars in HTML, and the fallback everywhere else.
      RatingCard(title: "CustomNode")
      Canvas(marks + crosshair)
        .onClick { stamps.value.append($0.position) }
        .onHover { pointer.value = $0 }
        .border(title: "Canvas: click to stamp")
    }
  }
}
