/// A dialog inside the window, above a dimmed ground. It takes no window of its own, so keys typed ahead cannot miss it.
struct Sheet {
  let card = Flex(.column, role: GTK_ACCESSIBLE_ROLE_DIALOG, style: "sheet")
  private let scrim = Flex(.layers, style: "scrim")
  private let heading = Object.label(style: "heading")
  private let closeButton: Object

  var widget: Object { scrim.widget }

  /// `content` is what `body` holds, which gives it its size.
  init(_ body: Object, content: Object, x: Flex.Extent, y: Flex.Extent, close: @escaping () -> Void) {
    closeButton = .tool("Dismiss", icon: "window-close-symbolic", style: "circular close", close)
    heading.set(["hexpand": true])
    card.widget.set(["focusable": true])
    card.items = [
      .init(widget: .box(style: "sheet-title", [heading, closeButton])),
      .init(widget: body, grow: 1, content: content),
    ]
    scrim.items = [.init(widget: card.widget, x: x, y: y)]
  }

  func show(title: String, canClose: Bool = true) {
    heading.set(["label": title])
    card.widget.setName(title)
    closeButton.set(["visible": canClose])
  }
}

/// What the viewer shows above the panes. Only the viewer closes it.
struct Overlay {
  let id: Value
  let surface: Surface
  let sheet: Sheet

  init(_ shown: Value) {
    let (kind, address): (String, Value.Object) = (shown.text("kind"), ["overlay": shown["id"] ?? 0])
    id = shown["id"] ?? 0
    surface = Surface(address)
    let cells: Double = ["job": 110.0, "palette": 78, "help": 66, "form": 60][kind] ?? 50
    sheet = Sheet(
      surface.widget, content: surface.content, x: .init(ideal: Int(cells * Cell.width), alignment: 0.5),
      y: .init(ideal: kind == "job" ? 18 * Cell.height : nil, alignment: kind == "palette" ? 0 : 0.4)
    ) { shell.keyboard.press("esc", at: address) }
  }

  func draw(_ shown: Value) {
    surface.title = shown.text("title")
    sheet.show(title: surface.title)
    surface.draw(Node(value: shown["view"] ?? [:]))
  }
}
