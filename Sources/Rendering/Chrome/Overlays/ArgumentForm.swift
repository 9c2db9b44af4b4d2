/// Asks for an action's arguments, a field for each.
final class ArgumentForm: Overlay {
  let title: String
  let width = 56
  let hints = [KeyHint("enter", "confirm"), KeyHint("esc", "cancel")]

  private let help: String
  private let fields: [Schema.Field]
  private let send: (Value.Object) throws(FacetError) -> Void
  private var texts: [String]
  /// The field to which Enter is moving the focus.
  private var next: Int?
  private var failure: String?

  /// If `send` throws, the form shows why and keeps what was typed.
  init(
    title: String, help: String, fields: [Schema.Field],
    send: @escaping (Value.Object) throws(FacetError) -> Void
  ) {
    self.title = title
    self.help = help
    self.fields = fields
    self.send = send
    texts = fields.map { _ in "" }
  }

  var root: Node {
    let nameWidth = min(fields.map(\.name.cellWidth).max() ?? 0, width / 3)
    let rows = fields.enumerated().map { index, field in
      let props: Value.Object = [
        "text": .string(texts[index]), "placeholder": .string(field.schema.prompt),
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
        try send(Value.Object(zip(fields, texts).map { ($0.name, $0.schema.value(typed: $1)) }))
      } catch {
        failure = error.message
      }
    default: break
    }
  }
}

extension Schema {
  /// What to type.
  fileprivate var prompt: String {
    switch self {
    case .optional(let wrapped): wrapped.prompt + " (optional)"
    case .bool: "true or false"
    case .integer: "a whole number"
    case .number: "a number"
    case .date, .duration: "seconds"
    case .string: "text"
    case .uuid: "a UUID"
    case .url: "a URL"
    case .data: "Base64"
    case .choice(_, let values): values.map { $0.string ?? $0.json }.joined(separator: ", ")
    case .union(_, let cases): cases.map(\.name).joined(separator: ", ")
    case .any, .array, .map, .object, .reference: "JSON"
    }
  }

  /// What typed text stands for. What does not fit stays text, for the action's decoder to explain.
  fileprivate func value(typed text: String) -> Value {
    switch self {
    case .optional(let wrapped): text.isEmpty ? .null : wrapped.value(typed: text)
    case .string, .uuid, .url, .data: .string(text)
    case .choice(_, let values) where values.contains(.string(text)): .string(text)
    case .union(_, let cases) where cases.contains { $0.name == text }: .object([text: [:]])
    default: (try? Value(json: text)) ?? .string(text)
    }
  }
}
