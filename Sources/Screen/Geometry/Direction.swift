/// Across a screen, or down it.
enum Direction {
  case horizontal, vertical

  init?(_ value: Value?) {
    switch value?.string {
    case "horizontal": self = .horizontal
    case "vertical": self = .vertical
    default: return nil
    }
  }
}

extension Size {
  subscript(direction: Direction) -> Int { direction == .horizontal ? width : height }
}
