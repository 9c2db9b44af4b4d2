/// One thing that a person did at a screen, whether a terminal reported it or a flow plays it.
package enum Input: Hashable, Sendable {
  case key(Key)
  case paste(String)
  case mouse(Mouse)
}

/// Something that the mouse did, at a cell counted from zero.
package struct Mouse: Hashable, Sendable {
  package enum Button: String, CaseIterable, Sendable { case left, middle, right }

  package enum Action: Hashable, Sendable {
    /// `count` is 2 for the second press of a double click.
    case press(Button, count: Int)
    case release(Button)
    case drag(Button)
    case move
    /// Positive is down, or to the right.
    case scroll(columns: Int, rows: Int)
  }

  package var action: Action
  package var x: Int
  package var y: Int
  package var modifiers: Key.Modifiers

  package init(_ action: Action, x: Int, y: Int, modifiers: Key.Modifiers = []) {
    self.action = action
    self.x = x
    self.y = y
    self.modifiers = modifiers
  }
}
