/// Builds a view from statements. Each statement and branch has a place of its own, so a view that comes and
/// goes does not disturb the ids or the state of its neighbours.
@resultBuilder
public struct ViewBuilder {
  /// Erases the view of one statement.
  public static func buildExpression(_ view: some View) -> AnyView { AnyView(view) }

  /// Lets a statement that gives no view, such as a call of an effect hook, stand among views.
  public static func buildExpression(_ nothing: Void) -> AnyView { AnyView(element: .group([])) }

  /// Joins the statements of a block.
  public static func buildBlock(_ views: AnyView...) -> AnyView {
    views.count == 1 ? views[0] : AnyView(element: .group(views.map(\.element)))
  }

  /// Supports `if` without `else`.
  public static func buildOptional(_ view: AnyView?) -> AnyView { view ?? AnyView(element: .group([])) }

  /// Supports the first branch of `if` or `switch`.
  public static func buildEither(first view: AnyView) -> AnyView {
    AnyView(element: .keyed("a", view.element))
  }

  /// Supports the other branch.
  public static func buildEither(second view: AnyView) -> AnyView {
    AnyView(element: .keyed("b", view.element))
  }

  /// Supports `for`, whose turns are known by position. Use ``ForEach`` for data that can move.
  public static func buildArray(_ views: [AnyView]) -> AnyView {
    AnyView(element: .group(views.map(\.element)))
  }
}
