/// A long `text`, as a column of parts of it. Pango takes a time that grows with the square of a label's lines.
final class LongTextView: StackView {
  private static let linesInPart = 100

  static func isNeeded(for node: Node) -> Bool {
    guard node.kind == "text", node.props["lineLimit"] == nil, let text = node.props["text"]?.string else {
      return false
    }
    return text.utf8.count > 8_000 && text.utf8.count { $0 == 0x0A } > 2 * linesInPart
  }

  override var childNodes: [Node] {
    let spans = props.list("spans").isEmpty ? [["text": .string(props.text("text"))]] : props.list("spans")
    let role = TextView.isLaidOut(props.text("text")) ? "code" : props.text("role")
    return Self.parts(of: spans).enumerated().map { index, part in
      let props: Value = [
        "text": .string(part.map { $0.text("text") }.joined()), "spans": .array(part), "role": .string(role),
        "align": .string(props.text("align")),
      ]
      return Node(value: ["id": .string("\(node.id)/part \(index)"), "kind": "text", "props": props])
    }
  }

  override func show() {
    let parts = updateChildren()
    flex.gap = 0
    flex.items = parts.map { $0.item(inRow: false) }
  }

  /// The spans of each part. The line break between two parts is in neither.
  private static func parts(of spans: [Value]) -> [[Value]] {
    var (parts, breaks): ([[Value]], Int) = ([[]], 0)
    for span in spans {
      func add(_ bytes: some Collection<UInt8>) {
        var piece = span.object ?? [:]
        piece["text"] = .string(String(decoding: bytes, as: UTF8.self))
        parts[parts.count - 1].append(.object(piece))
      }
      let bytes = Array(span.text("text").utf8)
      var start = 0
      for end in bytes.indices where bytes[end] == 0x0A {
        breaks += 1
        guard breaks.isMultiple(of: linesInPart) else { continue }
        add(bytes[start..<end])
        parts.append([])
        start = end + 1
      }
      add(bytes[start...])
    }
    return parts
  }
}
