import FacetMarkdown
import FacetUI

/// A tree in which each branch has ten children, and a feature holds the selection.
private struct NumberTree: Component {
  struct Item: Identifiable, Equatable {
    let id: Int
    let children: [Item]?

    init(_ id: Int, count: Int) {
      let ids = (10 * id + 1..<10 * id + 11).clamped(to: 0..<count)
      (self.id, children) = (id, ids.isEmpty ? nil : ids.map { Item($0, count: count) })
    }
  }

  private let root: Item
  private let branches: Set<Int>?

  init(isLarge: Bool, holdsExpanded: Bool = false) {
    let count = isLarge ? 100_000 : 50
    (root, branches) = (Item(0, count: count), holdsExpanded ? Set(0..<count / 10) : nil)
  }

  func render(_ hooks: Hooks) -> some View {
    Tree(
      [root], children: \.children, selection: hooks.state(Int?.some(0)),
      expanded: branches.map { hooks.state($0) },
      startsExpanded: true
    ) { Text("Item \($0.id)") }
  }
}

extension Comparison {
  static var reading: [Comparison] {
    [
      Comparison(
        name: "Moving in a tree of 100,000 items", preparation: ["end"],
        keys: ["pageup", "up", "down", "end"]
      ) {
        NumberTree(isLarge: $0).body
      },
      Comparison(name: "Closing and opening its root", keys: ["left", "right"]) {
        NumberTree(isLarge: $0).body
      },
      Comparison(name: "The same, with its 10,000 open branches in a binding", keys: ["left", "right"]) {
        NumberTree(isLarge: $0, holdsExpanded: true).body
      },
      Comparison(
        name: "Scrolling 10 MB of Markdown", preparation: ["end", "pageup", "pageup"],
        keys: ["up", "up", "down", "down"]
      ) { isLarge in
        let section =
          "## A heading\n\nSome *words*, and `code`, that go on for a while.\n\n- One item\n- And another\n\n"
        return Markdown(String(repeating: section, count: isLarge ? 10_000_000 / section.utf8.count : 30))
          .body
      },
    ]
  }
}
