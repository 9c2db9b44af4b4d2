import FacetWorkspace

/// Turns a tree of nodes into lines, and a choice among them into an event.
struct Script {
  /// Tells this tree's lines from those of any other.
  let id: String
  /// How many rows of a list to read at once.
  let rows: Int
  let send: (Node.Event) throws -> Void

  func lines(of root: Node, titled title: String) -> [Line] {
    [Line(id: id, text: "\(title):")] + lines(of: root)
  }

  private func lines(of node: Node) -> [Line] {
    switch node.kind {
    case .button:
      return choice(node, [node["label"], "button"]) { _ in Node.Event(.press, target: node.id) }
    case .toggle:
      let isOn = node.props["isOn"] == true
      return choice(node, [node["label"], isOn ? "on" : "off", "switch"]) { _ in
        Node.Event(.change, target: node.id, value: .bool(!isOn))
      }
    case .textField, .textEditor: return field(node)
    case .picker, .tabs: return options(node) + node.children.flatMap(lines)
    case .list, .table: return list(node)
    case _ where node.wants(.click) && !node.words.isEmpty:
      return choice(node, node.words) { _ in
        Node.Event(.click, target: node.id, value: ["x": 0, "y": 0, "button": "left", "count": 1])
      }
    case .stack where node["axis"] == "horizontal" && node.children.allSatisfy { $0.kind == .text }:
      return statement(node, node.words)
    default: return statement(node, node.ownWords) + node.children.flatMap(lines)
    }
  }

  /// Its number with a text changes it, and its number alone submits it.
  private func field(_ node: Node) -> [Line] {
    let name = ["label", "title", "placeholder"].map { node[$0] }.first { !$0.isEmpty } ?? ""
    return choice(node, [name, node.props["secure"] == true ? "hidden" : node["text"], "field"]) { text in
      text.map { Node.Event(.change, target: node.id, value: .string($0)) }
        ?? Node.Event(.submit, target: node.id)
    }
  }

  private func options(_ node: Node) -> [Line] {
    let options = node.props["options"]?.array?.compactMap(\.string) ?? []
    let chosen = options.enumerated().first { $0.offset == node.props["selection"]?.int }?.element ?? ""
    return choice(node, [node["label"], chosen, "one of " + options.joined(separator: " or ")]) { text in
      Node.Event(.select, target: node.id, value: options.firstIndex { $0 == text }.map(Value.int) ?? .null)
    }
  }

  private func list(_ node: Node) -> [Line] {
    let (start, count) = (node.props["start"]?.int ?? 0, node.props["count"]?.int ?? node.children.count)
    let window = choice(node, ["\(count) rows; give a row to read from"]) { text in
      let first = max(text.flatMap { Int($0) } ?? 1, 1) - 1
      return Node.Event(.window, target: node.id, value: ["start": .int(first), "count": .int(rows)])
    }
    return window
      + node.children.prefix(rows).enumerated().flatMap { row($1, at: start &+ $0, of: node) }
  }

  /// Choosing a row selects it, and choosing it again opens it. The event names it, as rows may have moved by then.
  private func row(_ row: Node, at index: Int, of list: Node) -> [Line] {
    guard list.wants(.select) || list.wants(.submit) else { return lines(of: row) }
    let isSelected = list.props["selection"]?.int == index
    let opens = list.wants(.submit) && (isSelected || !list.wants(.select))
    return choice(row, row.words + [isSelected ? "selected" : "row"]) { _ in
      Node.Event(opens ? .submit : .select, target: list.id, value: .int(index), row: row.id)
    } + row.children.flatMap(lines).filter { $0.choose != nil }
  }

  private func statement(_ node: Node, _ words: [String]) -> [Line] {
    let text = words.filter { !$0.isEmpty }.joined(separator: ", ")
    return text.isEmpty ? [] : [Line(id: "\(id)/\(node.id)", text: text)]
  }

  private func choice(_ node: Node, _ words: [String], event: @escaping (String?) -> Node.Event) -> [Line] {
    guard node.props["disabled"] != true else { return [] }
    return statement(node, words).map { line in
      Line(id: line.id, text: line.text, hasFocus: node.props["autofocus"] == true) { try send(event($0)) }
    }
  }
}

extension Node {
  fileprivate subscript(prop: String) -> String { props[prop].map { $0.string ?? $0.json } ?? "" }

  fileprivate var ownWords: [String] {
    ["title", "label", "text", "value"].map { self[$0] }.filter { !$0.isEmpty }
  }

  /// All that it and its descendants say.
  fileprivate var words: [String] { ownWords + children.flatMap(\.words) }

  fileprivate func wants(_ event: Event.Kind) -> Bool {
    props["events"]?.array?.contains(.string(event.rawValue)) == true
  }
}
