/// Text placed cell by cell. Add `onClick` and `onHover` to make it interactive.
///
///     Canvas([Canvas.Mark(Text("●").color(.red), at: Position(x: 4, y: 2))])
public struct Canvas: View {
  /// One line of text at a position.
  public struct Mark: Sendable {
    fileprivate let props: Value.Object

    /// Creates a mark, all of it in the style with which the text begins.
    public init(_ text: Text, at position: Position) {
      var props = Text.Span(text: text.spans.map(\.text).joined(), style: text.spans.first?.style ?? [:])
        .props
      props["x"] = .int(position.x)
      props["y"] = .int(position.y)
      self.props = props
    }
  }

  /// A `canvas` node, with the marks among its props.
  public let body: AnyView

  /// Creates a canvas. Marks are drawn in order, and clipped to its size.
  public init(_ marks: [Mark]) { body = AnyView(.canvas, ["marks": .array(marks.map { .object($0.props) })]) }
}
