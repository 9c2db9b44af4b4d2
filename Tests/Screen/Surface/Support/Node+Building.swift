import FacetScreen

func node(_ kind: Node.Kind, _ props: Value.Object = [:], id: String = "", _ children: Node...) -> Node {
  Node(id: id, kind: kind, props: props, children: children)
}

func node(_ kind: Node.Kind, _ first: Node, _ others: Node...) -> Node {
  Node(id: "", kind: kind, children: [first] + others)
}

func text(_ text: String) -> Node { node(.text, ["text": .string(text)]) }

/// Its id is its label.
func button(_ label: String) -> Node { node(.button, ["label": .string(label)], id: label) }

func column(_ children: Node...) -> Node { Node(id: "", kind: .stack, children: children) }

func row(_ children: Node...) -> Node {
  Node(id: "", kind: .stack, props: ["axis": "horizontal"], children: children)
}

extension Node {
  func with(_ props: Value.Object) -> Node {
    var node = self
    for (key, value) in props { node.props[key] = value }
    return node
  }

  func named(_ id: String) -> Node { Node(id: id, kind: kind, props: props, children: children) }

  mutating func edit(_ id: String, _ change: (inout Node) -> Void) {
    if self.id == id { return change(&self) }
    for index in children.indices { children[index].edit(id, change) }
  }
}
