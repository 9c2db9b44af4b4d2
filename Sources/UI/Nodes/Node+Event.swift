extension Node {
  /// Something that a user did to a node.
  public struct Event: Hashable, Sendable {
    /// What was done. `docs/nodes.md` says which nodes take which, and with what value.
    public struct Kind: RawRepresentable, Codable, Hashable, Sendable {
      /// The name used in JSON and in flows.
      public let rawValue: String

      /// Creates a kind with the given name.
      public init(rawValue: String) { self.rawValue = rawValue }

      /// A button was pressed.
      public static let press = Kind(rawValue: "press")
      /// A control was given a new value.
      public static let change = Kind(rawValue: "change")
      /// A field's text was confirmed, or a row was opened.
      public static let submit = Kind(rawValue: "submit")
      /// The user backed out, as with Escape.
      public static let cancel = Kind(rawValue: "cancel")
      /// A row, an option or a tab was chosen.
      public static let select = Kind(rawValue: "select")
      /// A column of a table was chosen.
      public static let selectColumn = Kind(rawValue: "selectColumn")
      /// A table was asked for another order of its rows.
      public static let sortChange = Kind(rawValue: "sortChange")
      /// The backend wants other rows of a list or a table.
      public static let window = Kind(rawValue: "window")
      /// The node gained or lost the focus.
      public static let focus = Kind(rawValue: "focus")
      /// The node was clicked.
      public static let click = Kind(rawValue: "click")
      /// The pointer moved over the node, or left it.
      public static let hover = Kind(rawValue: "hover")
      /// One of the node's `keys` was pressed.
      public static let keyPress = Kind(rawValue: "keyPress")
      /// The pointer moved with the left button held, after a press in the node, or the button was let go.
      public static let pointerDrag = Kind(rawValue: "pointerDrag")
      /// The node was laid out for the first time, or at another size.
      public static let sizeChange = Kind(rawValue: "sizeChange")

      /// Whether it comes of drawing or of looking, rather than of something that a person meant to do.
      package var isPassive: Bool { [.window, .focus, .hover, .sizeChange].contains(self) }
    }

    /// The id of the node that is to get it.
    public var target: String
    /// Which of the node's handlers it is for.
    public var kind: Kind
    /// The detail, such as a field's new text.
    public var value: Value

    /// For a row of a list or a table: the id of the node that was drawn. It outranks the index in `value`, as the
    /// rows may have changed since.
    public var row: String?

    /// Creates an event for a backend to dispatch. Each kind has its own form of `value`.
    public init(_ kind: Kind, target: String, value: Value = .null, row: String? = nil) {
      self.row = row
      self.target = target
      self.kind = kind
      self.value = value
    }
  }
}

extension Node {
  /// The index of the row with an id, if this list's window has it.
  package func index(ofRow id: String) -> Int? {
    children.firstIndex { $0.id == id }.map { $0 &+ (props["start"]?.int ?? 0) }
  }
}

extension FacetError {
  package static var rowHasGone: FacetError {
    FacetError(.notFound, "nothing was done, as that row has gone")
  }
}
