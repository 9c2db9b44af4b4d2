/// A movement of the pointer with the left button held.
///
/// Its positions count from where the corner of the view's content was at the press, and may lie outside the view.
public struct Drag: Hashable, Sendable {
  private struct Fields: Decodable {
    var x: Int
    var y: Int
    var startX: Int?
    var startY: Int?
    var ended: Bool?
  }

  /// The cell that was pressed.
  public let start: Position
  /// The cell that the pointer is in.
  public let position: Position
  /// Whether the button was let go, so that no more will follow.
  public let hasEnded: Bool

  fileprivate init(_ value: Value) throws(FacetError) {
    let fields = try value.decoded(as: Fields.self)
    start = Position(x: fields.startX ?? 0, y: fields.startY ?? 0)
    position = Position(x: fields.x, y: fields.y)
    hasEnded = fields.ended ?? false
  }
}

extension View {
  /// Follows a drag that began in the view, unless a control inside it took the press.
  public func onDrag(_ action: @escaping @Sendable (Drag) -> Void) -> AnyView {
    listening(EventHandler(.pointerDrag) { action(try Drag($0)) })
  }
}
