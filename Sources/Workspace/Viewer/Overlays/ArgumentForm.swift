import FacetUI

/// Asks for an action's arguments, a field for each.
final class ArgumentForm: Overlay {
  private let help: String
  private let fields: [Pane.Argument]
  /// What a config says of each field, if it is a config's action that asks.
  private let declared: [Setting]
  private let send: (Value.Object) throws(FacetError) -> Void
  private var texts: [String]
  /// The field to which Enter is moving the focus.
  private var next: Int? = 0
  private var failure: String?

  /// If `send` throws, the form shows why and keeps what was typed.
  init(
    title: String, help: String, fields: [Pane.Argument], declared: [Setting] = [],
    send: @escaping (Value.Object) throws(FacetError) -> Void
  ) {

    self.help = help
    self.fields = fields
    self.send = send
    self.declared = declared
    texts = fields.indices.map { declared.dropFirst($0).first?.shownDefault ?? "" }
    super.init(.form, title: title, width: 56)
  }

  override var hints: [KeyHint] { [KeyHint("enter", "confirm"), KeyHint("esc", "cancel")] }

  override var root: Node {
    let nameWidth = min(fields.map { CellWidth.of(text: $0.name) }.max() ?? 0, width / 3)
    let rows = fields.enumerated().map { index, field in
      let setting = declared.dropFirst(index).first
      var props: Value.Object = [
        "text": .string(texts[index]),
        "secure": .bool(setting?.isSecret ?? Credentials.isSureName(field.name)),
        "placeholder": .string(setting.flatMap { $0.help.isEmpty ? nil : $0.help } ?? field.prompt),
        "label": .string(field.name), "events": ["submit", "focus"],
        "autofocus": .bool(index == next),
      ]
      // An optional one is its type, or else null.
      let schema = field.schema["anyOf"]?.array?.first ?? field.schema
      props["choices"] = schema["type"] == "boolean" ? [true, false] : schema["enum"]
      let name = Node.text("\(index)/name", field.name, ["width": .int(nameWidth), "lineLimit": 1])
      return Node.row(
        "\(index)/row", ["spacing": 2], [name, Node(id: "\(index)", kind: .textField, props: props)])
    }
    let above = help.isEmpty ? [] : [Node.text("help", help, ["color": "muted"])]
    let below = failure.map { [Node.text("failure", $0, ["color": "error", "role": "alert"])] } ?? []
    let buttons = Node.row(
      "buttons", ["spacing": 2],
      [.button("confirm", "Confirm", isPrimary: true), .button("cancel", "Cancel")])
    return .column("form", ["spacing": 1], above + [.column("fields", [:], rows)] + below + [buttons])
  }

  override func receive(_ event: Node.Event) {
    if event.kind == .press { return event.target == "confirm" ? submit() : close() }
    guard let index = Int(event.target), fields.indices.contains(index) else { return }
    if event.kind == .change || event.kind == .submit, let text = event.value.string { texts[index] = text }
    switch event.kind {
    case .focus where event.value == true: next = nil
    case .submit where index + 1 < fields.count: next = index + 1
    case .submit: submit()
    default: break
    }
  }

  private func submit() {
    do {
      try send(Value.Object(zip(fields, texts).map { ($0.name, $0.value(from: $1)) }))
    } catch {
      failure = error.message
    }
  }
}

extension Setting {
  fileprivate var shownDefault: String? { isSecret ? nil : defaultValue.map { $0.string ?? $0.json } }
}
