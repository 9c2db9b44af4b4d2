/// Every built-in kind of node, with its props and events.
///
/// The views of process plugins are checked against it. Tests hold the screen, the page and `docs/nodes.md` to it.
package enum NodeCatalogue {
  /// What one kind takes, besides what every node does.
  package struct Entry: Sendable {
    package var props: [String] = []
    package var events: [Node.Event.Kind] = []
    /// For each prop that is an object or a list of them, the names that those may have.
    package var members: [String: [String]] = [:]
  }

  /// What a node of any kind takes.
  package static let common = Entry(
    props: [
      "width", "height", "minWidth", "maxWidth", "minHeight", "maxHeight", "grow", "padding", "border",
      "title",
    ]
      + style + ["disabled", "invalid", "autofocus", "keys", "events", "label", "role", "level", "language"],
    events: [.click, .hover, .focus, .cancel, .keyPress, .pointerDrag, .sizeChange],
    members: ["keys": ["key", "label"]])

  package static let kinds: [Node.Kind: Entry] = [
    .stack: Entry(props: ["axis", "spacing", "align"]),
    .layers: Entry(props: ["align", "verticalAlign", "sizedByParent"]),
    .scroll: Entry(),
    .spacer: Entry(),
    .divider: Entry(),
    .text: Entry(
      props: ["text", "spans", "ansi", "align", "lineLimit", "hiddenIfCut"],
      members: ["spans": ["text", "link", "code"] + style]),
    .button: Entry(events: [.press]),
    .textField: editable(props: ["secure", "suggestions"], events: [.submit]),
    .textEditor: editable(props: ["lineNumbers"], events: []),
    .textViewer: document,
    .documentEditor: Entry(
      props: document.props + ["placeholder", "canUndo", "canRedo"],
      events: document.events + [.edit, .undo, .redo]),
    .toggle: Entry(props: ["isOn"], events: [.change]),
    .picker: Entry(props: ["options", "selection"], events: [.select]),
    .slider: Entry(props: ["value", "minimum", "maximum", "step"], events: [.change]),
    .tabs: Entry(props: ["options", "selection"], events: [.select]),
    .screenStack: Entry(props: ["options", "selection"], events: [.select]),
    .list: rows,
    .table: Entry(
      props: rows.props + ["columns", "column", "sortsByClickOnly"],
      events: rows.events + [.selectColumn, .sortChange],
      members: ["columns": ["title", "width", "grow", "align", "pinned", "sortable", "sorted"]]),
    .row: Entry(props: ["marked"]),
    .progressBar: Entry(props: ["value"]),
    .gauge: Entry(props: ["value", "minimum", "maximum", "text"]),
    .spinner: Entry(),
    .sparkline: Entry(props: ["values", "minimum", "maximum"]),
    .barChart: Entry(
      props: ["bars", "axis", "minimum", "maximum"], members: ["bars": ["label", "value", "text"] + style]),
    .dialog: Entry(),
    .toast: Entry(props: ["text"]),
    .canvas: Entry(props: ["marks"], members: ["marks": ["x", "y", "text"] + style]),
    .treeRow: Entry(props: ["parent", "expanded", "loading"], events: [.change]),
    .dropDownPicker: Entry(props: ["options", "selection", "placeholder"], events: [.select]),
    .menuButton: Entry(
      props: ["items"], events: [.select], members: ["items": ["label", "detail", "disabled"]]),
    .splitPanes: Entry(props: ["axis", "value"], events: [.change]),
    .seriesChart: Entry(
      props: ["series", "x", "y", "thresholds"],
      members: [
        "series": ["label", "points", "text", "textColor"] + style, "x": axis, "y": axis,
        "thresholds": ["value", "color"],
      ]),
    .statGrid: Entry(
      props: ["tiles", "minimum", "maximum"], members: ["tiles": ["label", "text", "color", "values"]]),
    .listBullet: Entry(),
  ]

  private static let style = [
    "color", "background", "bold", "dim", "italic", "underline", "strikethrough", "inverse",
  ]
  private static let axis = ["minimum", "maximum", "unit", "decimals", "format", "origin"]
  private static let rows = Entry(
    props: ["count", "start", "selection", "rowHeight"], events: [.window, .select, .submit])
  private static let document = Entry(
    props: [
      "count", "start", "offset", "line", "continues", "endings", "length", "lineCount", "selection", "found",
      "copied", "wraps", "lineNumbers",
    ], events: [.window, .select, .find, .copy])

  private static func editable(props: [String], events: [Node.Event.Kind]) -> Entry {
    Entry(
      props: ["text", "placeholder", "selection", "highlights"] + props,
      events: [.change, .select] + events,
      members: ["selection": ["anchor", "cursor"], "highlights": ["start", "end"] + style])
  }
}

extension NodeCatalogue.Entry {
  package var allProps: [String] { props + NodeCatalogue.common.props }
  package var allEvents: [Node.Event.Kind] { events + NodeCatalogue.common.events }

  package func takes(prop: String) -> Bool {
    props.contains(prop) || NodeCatalogue.common.props.contains(prop)
  }

  package func members(of prop: String) -> [String]? { members[prop] ?? NodeCatalogue.common.members[prop] }
}
