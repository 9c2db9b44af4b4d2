/// The bottom row: what the focused thing's keys do on the left, and the workspace's on the right.
struct HintBar {
  private static let gap = 2

  /// The most important first.
  var local: [KeyHint]
  /// The most important last.
  var global: [KeyHint]
  /// What the hints of the config's own actions say.
  var chosen: [String] = []

  /// Draws the hints that fit whole.
  func draw(in row: Rect, with context: DrawingContext) {
    context.grid.fill(row, with: context.appearance.base)
    var room = row.width
    func fitting(_ hints: some Sequence<KeyHint>, leaving reserve: Int = 0) -> [KeyHint] {
      hints.prefix { hint in
        guard Self.width(of: hint) <= room - reserve else { return false }
        room -= Self.width(of: hint)
        return true
      }
    }
    // How to get help and how to leave come before all else. Then the config's actions, which are what a board is
    // for. Then each side has a claim on half of the row.
    var right = fitting(global.suffix(2).reversed())
    let reserve = max(0, room - row.width / 2)
    var left = fitting(local.prefix(local.lastIndex { chosen.contains($0.action) }.map { $0 + 1 } ?? 0))
    left += fitting(local.dropFirst(left.count), leaving: reserve)
    right += fitting(global.dropLast(2).reversed())
    left += fitting(local.dropFirst(left.count))
    right.reverse()
    write(left, in: row, from: row.x + 1, with: context)
    write(right, in: row, from: right.reduce(row.maxX + 1) { $0 - Self.width(of: $1) }, with: context)
  }

  private static func width(of hint: KeyHint) -> Int { hint.keys.cellWidth + 1 + hint.action.cellWidth + gap }

  private func write(
    _ hints: some Sequence<KeyHint>, in row: Rect, from start: Int, with context: DrawingContext
  ) {
    let look = context.appearance
    var x = start
    for hint in hints {
      let pieces = [(hint.keys, look.style(.accent)), (" " + hint.action, look.style(.muted))]
      x = context.write(pieces, in: row, from: x) + Self.gap
    }
  }
}
