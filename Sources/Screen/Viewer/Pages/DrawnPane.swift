/// A feature on a screen: its surface and its border.
final class DrawnPane {
  let feature: Pane
  /// What stands around its view.
  enum Dress { case bare, border, toolbarLabel }

  /// Where it was last drawn, border included.
  private(set) var frame = Rect.zero

  private var dress = Dress.bare
  private var border: (isLit: Bool, title: String)?
  private var current: (surface: Surface, generation: Int)?
  private let clipboard: Clipboard
  private let onError: (FacetError) -> Void

  init(_ feature: Pane, clipboard: Clipboard, onError: @escaping (FacetError) -> Void) {
    (self.feature, self.clipboard, self.onError) = (feature, clipboard, onError)
  }

  /// A restart gives it a new one, since the old focus and scrolling mean nothing in the new view.
  var surface: Surface {
    if let current, current.generation == feature.generation { return current.surface }
    // Asking starts a feature that was not needed before, which is a restart too.
    _ = feature.running
    let surface = Surface(feature, onError: onError)
    surface.clipboard = clipboard
    current = (surface, feature.generation)
    return surface
  }

  /// Moves it to a place on a grid that has been cleared.
  func place(in frame: Rect, dress: Dress) {
    (self.frame, self.dress, border) = (frame, dress, nil)
  }

  /// Draws what has changed, and returns whether anything had.
  func draw(with context: DrawingContext, isFocused: Bool) -> Bool {
    if dress == .toolbarLabel { return drawInToolbar(with: context, isFocused: isFocused) }
    // In very little room, content matters more than a border.
    guard dress == .border, frame.width >= 5, frame.height >= 3 else {
      return context.draw(surface, in: frame, isFocused: isFocused)
    }
    let isBorderStale = border?.isLit != isFocused || border?.title != feature.title
    if isBorderStale { drawBorder(with: context, isLit: isFocused) }
    return context.draw(surface, in: frame.inset(by: Insets(all: 1)), isFocused: isFocused) || isBorderStale
  }

  private func drawInToolbar(with context: DrawingContext, isFocused: Bool) -> Bool {
    let look = context.appearance
    let label = " " + feature.title.truncated(toCells: frame.width / 3, ellipsis: look.ellipsis)
    let isStale = border?.isLit != isFocused || border?.title != label
    if isStale {
      context.grid.fill(frame, with: look.base)
      context.write(
        [(label, isFocused ? look.style(.accent).adding(.bold) : look.style(.muted))], in: frame,
        from: frame.x)
      surface.invalidate()
      border = (isFocused, label)
    }
    return context.draw(surface, in: frame.inset(by: Insets(left: label.cellWidth)), isFocused: isFocused)
      || isStale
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
