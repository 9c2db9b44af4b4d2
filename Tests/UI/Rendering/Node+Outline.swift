import FacetUI

extension Node {
  /// The texts and labels in the tree, in order.
  var texts: [String] {
    [(props["text"] ?? props["label"])?.string].compactMap { $0 } + children.flatMap(\.texts)
  }

  var ids: [String] { [id] + children.flatMap(\.ids) }
}

extension ViewTree {
  func press(_ label: String) throws {
    try dispatch(Node.Event(.press, target: root.first { $0.props["label"] == .string(label) }?.id ?? label))
  }
}

/// A button that shows how often it has been pressed.
struct Clicker: Component, Equatable {
  let name: String

  func render(_ hooks: Hooks) -> some View {
    let count = hooks.state(0)
    Button("\(name)\(count.value)") { count.value += 1 }
  }
}
