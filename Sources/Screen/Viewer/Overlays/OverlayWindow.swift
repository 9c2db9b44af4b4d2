/// An overlay that is open, in its box.
final class OverlayWindow {
  private static let padding = Insets(top: 1, right: 2, bottom: 1, left: 2)

  let overlay: Overlay
  let surface: Surface
  private(set) var frame = Rect.zero

  /// The line of the row that a form or a question may be about, which must stay in view.
  private let row: Int?

  init(_ overlay: Overlay, beside row: Int?) {
    self.overlay = overlay
    self.row = overlay.kind == .form || overlay.kind == .question ? row : nil
    surface = Surface(overlay)
  }

  /// Finds its place, and returns whether that has changed. Its top stays put as its content grows.
  func place(in area: Rect) -> Bool {
    let width = min(overlay.width + 4, area.width)
    let top = area.height >= 12 ? area.height / 8 : 0
    let room = area.height - 2 * top
    overlay.fit(rows: room - 2)
    // Output takes all the room at once, rather than growing with each line.
    let height = overlay.kind == .job ? room : min(surface.idealHeight(atWidth: max(width - 4, 0)) + 2, room)
    let old = frame
    frame = Rect(x: area.x + (area.width - width) / 2, y: area.y + top, width: width, height: height)
    if let row, (frame.y..<frame.maxY).contains(row) {
      let y = row + height < area.maxY ? row + 1 : row - height >= area.y ? row - height : frame.y
      frame = Rect(x: frame.x, y: y, width: width, height: height)
    }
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
