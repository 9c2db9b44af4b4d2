import FacetHost

/// Something to read out. A choice can be given the text that follows its number.
struct Line {
  let id: String
  let text: String
  var choose: ((String) throws -> Void)?
}

extension Pane {
  /// Its title, its view, and then its actions.
  func lines(rows: Int) -> [Line] {
    [Line(id: id, text: "\(title):")] + lines(of: root, rows: rows)
      + actions.map { action in
        Line(id: "\(id) \(action.name)", text: action.help.isEmpty ? action.name : action.help) {
          [self] text in
          let wanted = arguments(of: action.name) ?? []
          let words = text.split(separator: " ", maxSplits: max(wanted.count - 1, 0)).map(String.init)
          try send(
            action.name, arguments: Value.Object(zip(wanted, words).map { ($0.name, $0.value(from: $1)) }))
        }
      }
  }

  private func lines(of node: Node, rows: Int) -> [Line] {
    func prop(_ name: String) -> String { node.props[name].map { $0.string ?? $0.json } ?? "" }
    func choice(_ text: String, _ kind: Node.Event.Kind, _ value: @escaping (String) -> Value) -> [Line] {
      let line = Line(id: "\(id)/\(node.id)", text: text) { [self] in
        try dispatch(Node.Event(kind, target: node.id, value: value($0)))
      }
      return node.props["disabled"] == true ? [] : [line]
    }
    let inside = { (nodes: [Node]) in nodes.flatMap { self.lines(of: $0, rows: rows) } }
    switch node.kind {
    case .button: return choice("\(prop("label")), button", .press) { _ in .null }
    case .toggle:
      let isOn = node.props["isOn"] == true
      return choice("\(prop("label")) \(isOn ? "on" : "off"), switch", .change) { _ in .bool(!isOn) }
    case .textField, .textEditor:
      let submits = node.props["events"]?.array?.contains("submit") == true
      let text = node.props["secure"] == true ? "hidden" : prop("text")
      return choice(
        "\(prop(node.props["title"] == nil ? "placeholder" : "title")) \(text), field",
        submits ? .submit : .change, Value.string)
    case .picker, .tabs:
      let options = node.props["options"]?.array ?? []
      let text =
        "\(options.dropFirst(node.props["selection"]?.int ?? 0).first?.string ?? ""), of \(prop("options"))"
      return choice(text, .select) { options.firstIndex(of: .string($0)).map(Value.int) ?? .null }
        + inside(node.children)
    case .list, .table:
      return choice("\(prop("count")) rows; give a row to read from", .window) {
        ["start": .int(max(Int($0) ?? 1, 1) - 1), "count": .int(rows)]
      } + inside(Array(node.children.prefix(rows)))
    default:
      let text = ["title", "label", "text", "value"].map(prop).filter { !$0.isEmpty }.joined(separator: " ")
      return (text.isEmpty ? [] : [Line(id: "\(id)/\(node.id)", text: text)]) + inside(node.children)
    }
  }
}
