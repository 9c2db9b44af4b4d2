/// A feature on a screen: its surface, its keys and its border.
final class DrawnPane {
  let feature: Pane
  /// Where it was last drawn, border included.
  private(set) var frame = Rect.zero
  /// The public actions that have keys. The config's come first, as a narrow screen has room for few hints.
  private(set) var bindings: [(action: Manifest.Action, keys: [Key])] = []

  private var actions: [Key: Manifest.Action] = [:]
  private var chosenKeys: [Key] = []
  private var border: (isLit: Bool, title: String)?
  private var current: (surface: Surface, generation: Int)
  private let onError: (FacetError) -> Void

  init(_ feature: Pane, onError: @escaping (FacetError) -> Void) {
    self.feature = feature
    self.onError = onError
    current = (Surface(feature, onError: onError), feature.generation)
    rebind()
  }

  /// A restart gives it a new one, since the old focus and scrolling mean nothing in the new view.
  var surface: Surface {
    if current.generation != feature.generation {
      current = (Surface(feature, onError: onError), feature.generation)
    }
    return current.surface
  }

  /// Reads the feature's keys, which a reload may have changed.
  func rebind() {
    let all = feature.entry.actions.map(\.declaration) + feature.manifest.actions
    bindings = all.map { ($0, feature.keys[$0.name] ?? []) }.filter { !$0.keys.isEmpty }
    actions = Dictionary(bindings.flatMap { action, keys in keys.map { ($0, action) } }) { first, _ in first }
    chosenKeys = feature.chosenKeys
  }

  /// Whether the config chose a key for one of its actions, rather than leaving it to the manifest.
  func isChosen(_ key: Key) -> Bool { chosenKeys.contains(key) }

  func action(for key: Key) -> Manifest.Action? { actions[key] }

  /// Moves it to a place on a grid that has been cleared.
  func place(in frame: Rect) {
    self.frame = frame
    border = nil
  }

  /// Draws what has changed, and returns whether anything had.
  func draw(with context: DrawingContext, hasBorder: Bool, isFocused: Bool) -> Bool {
    // In very little room, content matters more than a border.
    guard hasBorder, frame.width >= 5, frame.height >= 3 else {
      return context.draw(surface, in: frame, isFocused: isFocused)
    }
    let isBorderStale = border?.isLit != isFocused || border?.title != feature.title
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
    border = (isLit, feature.title)
  }
}
