/// One thing on a screen, as plain data: what it is, not how it is drawn.
///
/// Views render to nodes, and backends show them. `docs/nodes.md` lists every kind, prop and event.
public struct Node: Hashable, Sendable {
  /// What a node is. A backend shows a kind that it does not know as a stack of the node's children.
  public struct Kind: RawRepresentable, Codable, Hashable, Sendable {
    /// The name used in JSON.
    public let rawValue: String

    /// Creates a kind with the given name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Compares the names' bytes, which is quicker than comparing them as text.
    @inlinable public static func == (left: Kind, right: Kind) -> Bool {
      left.rawValue.hasSameBytes(as: right.rawValue)
    }

    /// Children in a row or a column.
    public static let stack = Kind(rawValue: "stack")
    /// Children drawn over one another.
    public static let layers = Kind(rawValue: "layers")
    /// Children in a column that scrolls.
    public static let scroll = Kind(rawValue: "scroll")
    /// Room that grows.
    public static let spacer = Kind(rawValue: "spacer")
    /// A line across a stack.
    public static let divider = Kind(rawValue: "divider")
    /// Styled text.
    public static let text = Kind(rawValue: "text")
    /// A control that is pressed.
    public static let button = Kind(rawValue: "button")
    /// One line of editable text.
    public static let textField = Kind(rawValue: "textField")
    /// Many lines of editable text.
    public static let textEditor = Kind(rawValue: "textEditor")
    /// A control that is on or off.
    public static let toggle = Kind(rawValue: "toggle")
    /// A choice of one option.
    public static let picker = Kind(rawValue: "picker")
    /// A number in a range.
    public static let slider = Kind(rawValue: "slider")
    /// A row of titles above the content of the chosen one.
    public static let tabs = Kind(rawValue: "tabs")
    /// A window on any number of rows.
    public static let list = Kind(rawValue: "list")
    /// A window on any number of rows, in columns.
    public static let table = Kind(rawValue: "table")
    /// The cells of one row of a table.
    public static let row = Kind(rawValue: "row")
    /// How far some work has come.
    public static let progressBar = Kind(rawValue: "progressBar")
    /// A reading within a range.
    public static let gauge = Kind(rawValue: "gauge")
    /// Work of unknown length.
    public static let spinner = Kind(rawValue: "spinner")
    /// A small chart of a series.
    public static let sparkline = Kind(rawValue: "sparkline")
    /// Labelled bars.
    public static let barChart = Kind(rawValue: "barChart")
    /// Content above all else, which keeps the focus.
    public static let dialog = Kind(rawValue: "dialog")
    /// A notice above all else, which takes no focus.
    public static let toast = Kind(rawValue: "toast")
    /// Text placed cell by cell.
    public static let canvas = Kind(rawValue: "canvas")
    /// One row of a tree.
    package static let treeRow = Kind(rawValue: "treeRow")
    /// A choice of one option from a list that opens.
    package static let dropDownPicker = Kind(rawValue: "dropDownPicker")
    /// A button that opens a menu.
    package static let menuButton = Kind(rawValue: "menuButton")
    /// Two sides, and a line between them that can be moved.
    package static let splitPanes = Kind(rawValue: "splitPanes")
    /// Lines through points.
    package static let seriesChart = Kind(rawValue: "seriesChart")
    /// Large readings, as tiles.
    package static let statGrid = Kind(rawValue: "statGrid")
    /// The screen that is shown, of several that lie on one another.
    package static let screenStack = Kind(rawValue: "screenStack")
    /// The bullet of an item in a document.
    package static let listBullet = Kind(rawValue: "listBullet")
  }

  /// Unique in its tree, and the same from one rendering to the next.
  public var id: String
  /// Decides which props it has and which events it takes.
  public var kind: Kind
  /// Its properties. One at its default is left out.
  public var props: Value.Object
  /// The nodes inside it.
  public var children: [Node]

  /// Creates a node by hand, as for a test of a backend. Views make their own.
  public init(id: String, kind: Kind, props: Value.Object = [:], children: [Node] = []) {
    self.id = id
    self.kind = kind
    self.props = props
    self.children = children
  }

  /// The first node, in depth-first order from this one, that satisfies `predicate`.
  public func first(where predicate: (Node) -> Bool) -> Node? {
    if predicate(self) { return self }
    for child in children {
      if let found = child.first(where: predicate) { return found }
    }
    return nil
  }

  /// What `Value(encoding:)` gives, without the cost of an encoder.
  package var value: Value {
    [
      "id": .string(id), "kind": .string(kind.rawValue), "props": .object(props),
      "children": .array(children.map(\.value)),
    ]
  }
}
