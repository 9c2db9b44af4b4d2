/// A node, as docs/nodes.md describes it.
struct Node: Equatable {
  private static let growingKinds: Set = [
    "scroll", "textEditor", "tabs", "list", "table", "barChart", "canvas", "splitPanes", "seriesChart",
    "statGrid",
    "textViewer", "documentEditor",
  ]
  private static let wideningKinds: Set = ["textField", "slider", "progressBar", "gauge", "sparkline"]

  let value: Value

  var id: String { value.text("id") }
  var kind: String { value.text("kind") }
  var props: Value { value["props"] ?? [:] }
  var children: [Node] { value.list("children").map(Node.init) }
  var isRow: Bool { kind == "treeRow" || props["axis"] == "horizontal" }

  /// All that it says, for assistive technology.
  var words: String {
    let own = ["label", "text"].map(props.text).first { !$0.isEmpty && !props.flag("secure") }
    return own ?? children.map(\.words).filter { !$0.isEmpty }.joined(separator: " ")
  }

  /// Its share of the spare room in one direction. `grow` counts only along its parent.
  func growth(isWidth: Bool, isAlongParent: Bool) -> Double {
    guard props.number(isWidth ? "width" : "height") == nil, kind != "dialog" else { return 0 }
    if isAlongParent, let grow = props.number("grow") { return grow.clamped(0, 1e4) }
    if kind == "spacer" { return isAlongParent ? 1 : 0 }
    if Self.growingKinds.contains(kind) || props.flag("sizedByParent")
      || isWidth && Self.wideningKinds.contains(kind)
    {
      return 1
    }
    let isAlong = kind == "layers" || isRow == isWidth
    return children.contains { $0.growth(isWidth: isWidth, isAlongParent: isAlong) > 0 } ? 1 : 0
  }
}

// A member of the wrong type counts as absent.
extension Value {
  /// A NUL would end a string in C, so another character of one byte stands for it.
  func text(_ name: String) -> String {
    let text = self[name].map { $0.string ?? ($0.double == nil ? "" : $0.json) } ?? ""
    return text.utf8.contains(0)
      ? String(decoding: text.utf8.map { $0 == 0 ? 0x1A : $0 }, as: UTF8.self) : text
  }

  func flag(_ name: String) -> Bool { self[name] == true }
  func number(_ name: String) -> Double? { self[name]?.double }
  func list(_ name: String) -> [Value] { self[name]?.array ?? [] }
  func texts(_ name: String) -> [String] { list(name).map { $0.string ?? $0.json } }
  /// A count, an index or an offset.
  func whole(_ name: String) -> Int? { number(name).map { Int($0.clamped(0, 1e15)) } }
  /// A size, which GTK could not allocate if it were any larger.
  func cells(_ name: String) -> Double? { number(name)?.clamped(0, 1000) }
}
