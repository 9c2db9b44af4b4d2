/// The column of line numbers to the left of a text.
struct Gutter {
  private var digits = 0

  /// No column.
  init() {}

  init(lineCount: Int) { digits = String(lineCount).utf8.count }

  /// Nothing where it would leave the text less room than it takes.
  func width(in room: Int) -> Int { digits > 0 && room > 2 * (digits + 1) ? digits + 1 : 0 }

  func paint(_ number: Int, isCurrent: Bool, y: Int, in content: Rect, _ painter: Painter) {
    guard width(in: content.width) > 0 else { return }
    let text = String(number)
    painter.write(
      text, x: content.x + digits - text.utf8.count, y: y,
      style: isCurrent ? painter.accent : painter.style(.muted))
  }
}
