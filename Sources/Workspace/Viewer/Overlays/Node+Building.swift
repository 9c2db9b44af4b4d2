extension Node {
  package static func text(_ id: String, _ text: String, _ props: Value.Object = [:]) -> Node {
    var node = Node(id: id, kind: .text, props: props)
    node.props["text"] = .string(text)
    return node
  }

  package static func column(_ id: String, _ props: Value.Object = [:], _ children: [Node]) -> Node {
    Node(id: id, kind: .stack, props: props, children: children)
  }

  package static func row(_ id: String, _ props: Value.Object = [:], _ children: [Node]) -> Node {
    var node = column(id, props, children)
    node.props["axis"] = "horizontal"
    return node
  }

  static func button(_ id: String, _ label: String, isPrimary: Bool = false) -> Node {
    Node(
      id: id, kind: .button,
      props: Value.Object(present: ["label": .string(label), "role": isPrimary ? "primary" : nil]))
  }
}
