/// Where something goes in room that it does not fill.
public struct Alignment: Hashable, Sendable {
  package let value: Value

  /// At the left, or the top.
  public static let start = Alignment(value: "start")
  /// In the middle.
  public static let center = Alignment(value: "center")
  /// At the right, or the bottom.
  public static let end = Alignment(value: "end")
}

/// Views above one another.
///
/// In any stack, a view that does not grow gets its natural size. Views that grow share the rest by weight,
/// whatever they hold. If room is short, the longest views shrink first, then a column drops its spacing, and
/// only then are the last views cut off.
public struct VStack: View {
  /// A vertical `stack` node.
  public let body: AnyView

  /// Creates a column. With no alignment, its views fill its width.
  public init(alignment: Alignment? = nil, spacing: Int = 0, @ViewBuilder content: () -> AnyView) {
    body = stack(axis: nil, alignment, spacing, content())
  }
}

/// Views side by side.
public struct HStack: View {
  /// A horizontal `stack` node.
  public let body: AnyView

  /// Creates a row. With no alignment, its views fill its height.
  public init(alignment: Alignment? = nil, spacing: Int = 1, @ViewBuilder content: () -> AnyView) {
    body = stack(axis: "horizontal", alignment, spacing, content())
  }
}

private func stack(axis: Value?, _ alignment: Alignment?, _ spacing: Int, _ content: AnyView) -> AnyView {
  let props = Value.Object(present: [
    "axis": axis, "align": alignment?.value, "spacing": spacing == 0 ? nil : .int(spacing),
  ])
  return AnyView(.stack, props, content: content)
}

/// Views drawn over one another, the last in front.
public struct ZStack: View {
  /// A `layers` node.
  public let body: AnyView

  /// Creates layers. Along an axis with no alignment, its views fill it.
  public init(horizontal: Alignment? = nil, vertical: Alignment? = nil, @ViewBuilder content: () -> AnyView) {
    let props = Value.Object(present: ["align": horizontal?.value, "verticalAlign": vertical?.value])
    body = AnyView(.layers, props, content: content())
  }
}

/// A column that scrolls. All of its content is built; for many rows, use a ``List``.
public struct ScrollView: View {
  /// A `scroll` node.
  public let body: AnyView

  /// Creates a column that scrolls when its content is taller than its room.
  public init(@ViewBuilder content: () -> AnyView) { body = AnyView(.scroll, content: content()) }
}

/// Room that grows along its stack.
public struct Spacer: View {
  /// A `spacer` node.
  public let body = AnyView(.spacer)

  /// Creates room with the weight 1; `grow(_:)` gives another.
  public init() {}
}

/// A line across a stack.
public struct Divider: View {
  /// A `divider` node.
  public let body = AnyView(.divider)

  /// Creates a line, which is level in a column and upright in a row.
  public init() {}
}
