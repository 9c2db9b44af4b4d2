import FacetUI

/// Every key that works on the page, after any addresses of the workspace.
final class KeyHelp: Overlay {
  struct Section {
    let title: String
    let keys: [KeyHint]
  }

  private let content: Node

  init(sections: [Section], addresses: [(label: String, url: String)]) {
    let heading: Value.Object = ["bold": true, "role": "heading"]
    let keyWidth = min(sections.flatMap(\.keys).map { CellWidth.of(text: $0.keys) }.max() ?? 0, 20)
    let blocks = sections.filter { !$0.keys.isEmpty }.enumerated().map { number, section in
      let rows = section.keys.enumerated().map { index, hint in
        let id = "\(number)/\(index)"
        let keys = Node.text(
          "\(id)/keys", hint.keys, ["color": "accent", "width": .int(keyWidth), "role": "keys"])
        return Node.row(id, ["spacing": 2], [keys, .text("\(id)/action", hint.action, ["grow": 1])])
      }
      return Node.column("\(number)", [:], [.text("\(number)/title", section.title, heading)] + rows)
    }
    let lines = addresses.enumerated().flatMap { index, address in
      [
        Node.text("address/\(index)/label", address.label, ["color": "accent"]),
        .text(
          "address/\(index)", address.url,
          ["spans": [["text": .string(address.url), "link": .string(address.url)]]]),
      ]
    }
    let title = Node.text("address/title", "In a browser", heading)
    let first = lines.isEmpty ? [] : [Node.column("address", [:], [title] + lines)]
    content = Node(id: "help", kind: .scroll, children: [.column("sections", ["spacing": 1], first + blocks)])
    super.init(.help, title: "Keys", width: 60)
  }

  override var root: Node { content }
}
