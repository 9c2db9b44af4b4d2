extension Node {
  static func text(_ id: String, _ text: String, _ props: Value.Object = [:]) -> Node {
    var node = Node(id: id, kind: .text, props: props)
    node.props["text"] = .string(text)
    return node
  }

  static func column(_ id: String, _ props: Value.Object = [:], _ children: [Node]) -> Node {
    Node(id: id, kind: .stack, props: props, children: children)
  }

  static func row(_ id: String, _ props: Value.Object = [:], _ children: [Node]) -> Node {
    var node = column(id, props, children)
    node.props["axis"] = "horizontal"
    return node
  }
}
