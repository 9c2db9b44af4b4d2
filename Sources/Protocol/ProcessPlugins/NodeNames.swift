import FacetUI

/// The kinds and props that `docs/nodes.md` lists. A Swift view cannot misspell one, but a program can.
enum NodeNames {
  static let fields = ["id", "kind", "props", "children"]

  static let commonProps = [
    "width", "height", "minWidth", "maxWidth", "minHeight", "maxHeight", "grow", "padding", "border", "title",
    "color", "background", "bold", "dim", "italic", "underline", "strikethrough", "inverse", "disabled",
    "invalid", "autofocus", "keys", "events", "role", "level", "language",
  ]

  private static let editingProps = ["selectable", "undoable", "selection", "highlights"]

  private static let documentProps = [
    "count", "start", "offset", "line", "continues", "endings", "length", "lineCount", "selection", "found",
    "copied",
    "wraps", "lineNumbers",
  ]

  /// The props of each kind, besides the common ones.
  static let props: [Node.Kind: [String]] = [
    .stack: ["axis", "spacing", "align"],
    .layers: ["align", "verticalAlign", "sizedByParent"],
    .scroll: [], .spacer: [], .divider: [], .row: [], .dialog: [],
    .text: ["text", "ansi", "spans", "align", "lineLimit", "hiddenIfCut"],
    .button: ["label"],
    .textField: ["text", "placeholder", "secure", "suggestions"] + editingProps,
    .textEditor: ["text", "placeholder", "lineNumbers"] + editingProps,
    .textViewer: documentProps,
    .documentEditor: documentProps + ["placeholder", "canUndo", "canRedo"],
    .toggle: ["label", "isOn"],
    .picker: ["label", "options", "selection"],
    .slider: ["label", "value", "minimum", "maximum", "step"],
    .tabs: ["options", "selection"],
    .list: ["count", "start", "selection", "rowHeight"],
    .table: ["count", "start", "selection", "rowHeight", "columns", "column"],
    .progressBar: ["value", "label"],
    .gauge: ["value", "minimum", "maximum", "label", "text"],
    .spinner: ["label"],
    .sparkline: ["values", "minimum", "maximum"],
    .barChart: ["bars", "axis", "minimum", "maximum"],
    .toast: ["text"],
    .canvas: ["marks"],
    Node.Kind(rawValue: "treeRow"): ["parent", "expanded", "loading"],
    Node.Kind(rawValue: "dropDownPicker"): ["label", "options", "selection", "placeholder"],
    Node.Kind(rawValue: "menuButton"): ["label", "items"],
    Node.Kind(rawValue: "splitPanes"): ["axis", "value"],
    Node.Kind(rawValue: "seriesChart"): ["series", "x", "y"],
    Node.Kind(rawValue: "listBullet"): [],
  ]
}

/// A name in a program's view that means nothing to Facet, and is ignored.
enum UnknownName: Hashable {
  case kind(String)
  case prop(String, of: Node.Kind)
  /// A key of the node itself, beside `kind` and `props`.
  case field(String, of: Node.Kind)

  /// Those of one node, as the program wrote it. An unknown kind may have any props.
  static func all(in node: Value, of kind: Node.Kind) -> [UnknownName] {
    guard let known = NodeNames.props[kind] else { return [.kind(kind.rawValue)] }
    let fields = node.object?.keys.filter { !NodeNames.fields.contains($0) } ?? []
    let props = node["props"]?.object?.keys.filter {
      !known.contains($0) && !NodeNames.commonProps.contains($0)
    }
    return fields.map { .field($0, of: kind) } + (props ?? []).map { .prop($0, of: kind) }
  }

  /// A line for the log. `path` leads to the node.
  func message(at path: String) -> String {
    func props(of kind: Node.Kind) -> [String] { (NodeNames.props[kind] ?? []) + NodeNames.commonProps }
    switch self {
    case .kind(let name):
      let kinds = NodeNames.props.keys.map(\.rawValue).sorted()
      return "\(path) has the unknown kind \(name.quoted)\(name.suggestion(from: kinds))"
    case .prop(let name, let kind):
      return
        "\(path) has the prop \(name.quoted), which a \(kind.rawValue) does not take\(name.suggestion(from: props(of: kind)))"
    case .field(let name, let kind):
      let advice =
        props(of: kind).contains(name) ? "; put it under 'props'" : name.suggestion(from: NodeNames.fields)
      return "\(path) has the unknown key \(name.quoted)\(advice)"
    }
  }
}
