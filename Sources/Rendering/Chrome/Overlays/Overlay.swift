/// Something that the workspace itself shows above the panes, and that takes the keys until it closes.
protocol Overlay: NodeSource {
  var title: String { get }
  /// The width that suits its content.
  var width: Int { get }
  var hints: [KeyHint] { get }

  /// Says how many rows its content can have at most.
  func fit(rows: Int)
  /// Takes a key ahead of its controls, and returns whether it did.
  func handle(_ key: Key) -> Bool
}

extension Overlay {
  func fit(rows: Int) {}
  func handle(_ key: Key) -> Bool { false }
}

/// An overlay that is open, in its box.
final class OverlayWindow {
  private static let padding = Insets(top: 1, right: 2, bottom: 1, left: 2)

  let overlay: any Overlay
  let surface: Surface
  private(set) var frame = Rect.zero

  init(_ overlay: any Overlay) {
    self.overlay = overlay
    surface = Surface(overlay)
  }

  /// Finds its place, and returns whether that has changed. Its top stays put as its content grows.
  func place(in area: Rect) -> Bool {
    let width = min(overlay.width + 4, area.width)
    let top = area.height >= 12 ? area.height / 8 : 0
    let room = area.height - 2 * top
    overlay.fit(rows: room - 2)
    let height = min(surface.idealHeight(atWidth: max(width - 4, 0)) + 2, room)
    let old = frame
    frame = Rect(x: area.x + (area.width - width) / 2, y: area.y + top, width: width, height: height)
    return frame != old
  }

  /// Draws what has changed, or all of it if something was drawn over it.
  func draw(with context: DrawingContext, isCovered: Bool) {
    if isCovered {
      let look = context.appearance
      context.grid.fill(frame, with: look.base)
      context.grid.drawBorder(
        frame, title: overlay.title, style: look.style(.accent),
        titleStyle: look.style(.accent).adding(.bold),
        appearance: look)
      surface.invalidate()
    }
    context.draw(surface, in: frame.inset(by: Self.padding), isFocused: true)
  }
}
