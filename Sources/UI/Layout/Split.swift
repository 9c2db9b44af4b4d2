/// Two views and a divider between them, which the mouse and the keys can move.
///
///     Split(position: 0.3) {
///       sidebar
///     } second: {
///       detail
///     }
///
/// A side keeps the `minWidth` or `minHeight` of what it holds, for as long as both fit.
///
/// The divider is a stop for Tab, where the arrows move it by a cell, or by ten with Shift.
public struct Split: Component {
  private let isVertical: Bool
  private let initial: Double
  private let position: Binding<Double>?
  private let first: AnyView
  private let second: AnyView

  /// Creates a split that keeps the divider's position itself.
  ///
  /// - Parameters:
  ///   - isVertical: Whether the views are above one another, rather than side by side.
  ///   - position: The first view's share of the room at the start, from 0 to 1.
  ///   - first: The left or upper side, a column.
  ///   - second: The other.
  public init(
    isVertical: Bool = false, position: Double = 0.5, @ViewBuilder first: () -> AnyView,
    @ViewBuilder second: () -> AnyView
  ) {
    (self.isVertical, initial, self.position) = (isVertical, position, nil)
    (self.first, self.second) = (first(), second())
  }

  /// Creates a split whose position, from 0 to 1, is held by the feature, which can then save it.
  public init(
    isVertical: Bool = false, position: Binding<Double>, @ViewBuilder first: () -> AnyView,
    @ViewBuilder second: () -> AnyView
  ) {
    (self.isVertical, initial, self.position) = (isVertical, position.value, position)
    (self.first, self.second) = (first(), second())
  }

  /// A `splitPanes` node around two columns and a divider.
  public func render(_ hooks: Hooks) -> some View {
    let position = position ?? hooks.state(initial)
    let props = Value.Object(present: [
      "axis": isVertical ? nil : "horizontal", "value": .finite(min(max(position.value, 0), 1)),
    ])
    let move = EventHandler(.change) { value in
      let share = try value.decoded(as: Double.self)
      guard (0...1).contains(share) else { throw FacetError(.invalid, "\(share) is not from 0 to 1") }
      position.value = share
    }
    let sides = Group {
      VStack { first }
      Divider()
      VStack { second }
    }
    AnyView(.splitPanes, props, handlers: [move], content: sides.body)
  }
}
