/// A feature on a screen: its surface, its keys and its border.
final class Pane {
  let feature: MountedFeature
  let surface: Surface
  /// Where it was last drawn, border included.
  private(set) var frame = Rect.zero
  /// The manifest's actions that have keys, in its order.
  private(set) var bindings: [(action: Manifest.Action, keys: [Key])] = []

  private var actions: [Key: Manifest.Action] = [:]
  private var isBorderLit: Bool?

  init(_ feature: MountedFeature, onError: @escaping (FacetError) -> Void) {
    self.feature = feature
    surface = Surface(feature, onError: onError)
    rebind()
  }

  /// Reads the feature's keys, which a reload may have changed.
  func rebind() {
    bindings = feature.manifest.actions.map { ($0, feature.keys[$0.name] ?? []) }.filter { !$0.keys.isEmpty }
    actions = Dictionary(bindings.flatMap { action, keys in keys.map { ($0, action) } }) { first, _ in first }
  }

  func action(for key: Key) -> Manifest.Action? { actions[key] }

  /// Moves it to a place on a grid that has been cleared.
  func place(in frame: Rect) {
    self.frame = frame
    isBorderLit = nil
  }

  /// Draws what has changed, and returns whether anything had.
  func draw(with context: DrawingContext, hasBorder: Bool, isFocused: Bool) -> Bool {
    // In very little room, content matters more than a border.
    guard hasBorder, frame.width >= 5, frame.height >= 3 else {
      return context.draw(surface, in: frame, isFocused: isFocused)
    }
    let isBorderStale = isBorderLit != isFocused
    if isBorderStale { drawBorder(with: context, isLit: isFocused) }
    return context.draw(surface, in: frame.inset(by: Insets(all: 1)), isFocused: isFocused) || isBorderStale
  }

  private func drawBorder(with context: DrawingContext, isLit: Bool) {
    let look = context.appearance
    let style = look.style(isLit ? .accent : .border)
    // Without colour, the line itself has to show where the focus is.
    context.grid.drawBorder(
      frame, isLit && look.ink(.accent) == nil ? .heavy : .rounded, title: feature.title, style: style,
      titleStyle: isLit ? style.adding(.bold) : look.base, appearance: look)
    isBorderLit = isLit
  }
}
