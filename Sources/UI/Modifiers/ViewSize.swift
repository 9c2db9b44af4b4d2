/// The room inside a view's border and padding, in cells.
public struct ViewSize: Codable, Hashable, Sendable {
  /// Its columns.
  public var width: Int
  /// Its rows.
  public var height: Int

  /// Creates a size, as for a state's first value.
  public init(width: Int, height: Int) {
    self.width = width
    self.height = height
  }
}

extension View {
  /// Does something when the view is first laid out, and whenever its size changes, before it is drawn.
  public func onResize(_ action: @escaping @Sendable (ViewSize) -> Void) -> AnyView {
    listening(
      EventHandler(.sizeChange) { value in
        let size = try value.decoded(as: ViewSize.self)
        guard [size.width, size.height].allSatisfy((0...1 << 20).contains) else {
          throw FacetError(.invalid, "a size is from 0 to \(1 << 20) cells; found \(value.json)")
        }
        action(size)
      })
  }
}

/// Takes all the room that it can, and builds its content for that size.
///
///     SizeReader { size in
///       if size.width < 60 { VStack { panels } } else { HStack { panels } }
///     }
///
/// Until a backend has told it a size, as a client of the protocol may never do, it assumes 80 by 24.
public struct SizeReader: Component {
  private let content: @Sendable (ViewSize) -> AnyView

  /// Creates a reader, whose content is a column.
  public init(@ViewBuilder content: @escaping @Sendable (ViewSize) -> AnyView) { self.content = content }

  /// A `layers` node that asks for its size.
  public func render(_ hooks: Hooks) -> some View {
    let size = hooks.state(ViewSize(width: 80, height: 24))
    // Content that was built for one size must not hold the reader to it.
    AnyView(.layers, ["sizedByParent": true], content: VStack { content(size.value) }.body)
      .onResize { size.value = $0 }
  }
}
