/// Asks for an action's arguments, a field for each.
final class ArgumentForm: Overlay {
  let title: String
  let width = 56
  let hints = [KeyHint("enter", "confirm"), KeyHint("esc", "cancel")]

  private let help: String
  private let fields: [Pane.Argument]
  /// What a config says of each field, if it is a config's action that asks.
  private let declared: [Setting]
  private let send: (Value.Object) throws(FacetError) -> Void
  private var texts: [String]
  /// The field to which Enter is moving the focus.
  private var next: Int?
  private var failure: String?

  /// If `send` throws, the form shows why and keeps what was typed.
  init(
    title: String, help: String, fields: [Pane.Argument], declared: [Setting] = [],
    send: @escaping (Value.Object) throws(FacetError) -> Void
  ) {
    self.title = title
    self.help = help
    self.fields = fields
    self.send = send
    self.declared = declared
    texts = fields.indices.map { declared.dropFirst($0).first?.shownDefault ?? "" }
  }

  var root: Node {
    let nameWidth = min(fields.map(\.name.cellWidth).max() ?? 0, width / 3)
    let rows = fields.enumerated().map { index, field in
      let setting = declared.dropFirst(index).first
      let props: Value.Object = [
        "text": .string(texts[index]),
        "secure": .bool(setting?.isSecret ?? Credentials.isSureName(field.name)),
        "placeholder": .string(setting.flatMap { $0.help.isEmpty ? nil : $0.help } ?? field.prompt),
        "events": ["submit", "focus"],
        "autofocus": .bool(index == next),
      ]
      let name = Node.text("\(index)/name", field.name, ["width": .int(nameWidth), "lineLimit": 1])
      return Node.row(
        "\(index)/row", ["spacing": 2], [name, Node(id: "\(index)", kind: .textField, props: props)])
    }
    let above = help.isEmpty ? [] : [Node.text("help", help, ["color": "muted"])]
    let below = failure.map { [Node.text("failure", $0, ["color": "error"])] } ?? []
    return .column("form", ["spacing": 1], above + [.column("fields", [:], rows)] + below)
  }

  func dispatch(_ event: Node.Event) {
    guard let index = Int(event.target), fields.indices.contains(index) else { return }
    switch event.kind {
    case .focus: next = nil
    case .change: texts[index] = event.value.string ?? ""
    case .submit where index + 1 < fields.count: next = index + 1
    case .submit:
      do {
        try send(Value.Object(zip(fields, texts).map { ($0.name, $0.value(from: $1)) }))
      } catch {
        failure = error.message
      }
    default: break
    }
  }
}

extension Setting {
  fileprivate var shownDefault: String? { isSecret ? nil : defaultValue.map { $0.string ?? $0.json } }
}
