/// A cell, counted from the top left corner of a view's content.
public struct Position: Codable, Hashable, Sendable {
  /// Cells from the left edge, from 0.
  public var x: Int
  /// Cells from the top edge, from 0.
  public var y: Int

  /// Creates a position from a column and a row, each counted from 0.
  public init(x: Int, y: Int) {
    self.x = x
    self.y = y
  }
}

/// A press of a mouse button.
public struct Click: Hashable, Sendable {
  /// A button of the mouse.
  public struct Button: Hashable, Sendable {
    fileprivate let name: String

    /// The main button.
    public static let left = Button(name: "left")
    /// The middle button, or the wheel.
    public static let middle = Button(name: "middle")
    /// The button that opens menus.
    public static let right = Button(name: "right")
  }

  private struct Fields: Decodable {
    var x: Int?
    var y: Int?
    var button: String?
    var count: Int?
  }

  /// The cell that was pressed, counted from the corner of the view's content.
  public let position: Position
  /// Left, unless the backend says otherwise.
  public let button: Button
  /// Two for the second press of a double click, and otherwise one.
  public let count: Int

  /// Reads an event's value, of which a client may leave out any part.
  init(_ value: Value) throws(FacetError) {
    let fields = try value.decoded(as: Fields?.self) ?? Fields()
    position = Position(x: fields.x ?? 0, y: fields.y ?? 0)
    button = fields.button.map(Button.init) ?? .left
    count = fields.count ?? 1
  }
}
