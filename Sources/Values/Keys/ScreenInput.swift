/// One thing that a person did at a screen, whether a terminal reported it or a flow plays it.
public enum ScreenInput: Hashable, Sendable {
  /// A key was pressed.
  case key(Key)
  /// Text was pasted, which is never taken for keys.
  case paste(String)
  /// The mouse was used.
  case mouse(Mouse)
}

extension ScreenInput {
  /// Something that the mouse did, at a cell counted from zero.
  public struct Mouse: Hashable, Sendable {
    /// One of its buttons.
    public enum Button: String, CaseIterable, Sendable { case left, middle, right }

    /// What it can do.
    public enum Action: Hashable, Sendable {
      /// `count` is 2 for the second press of a double click.
      case press(Button, count: Int)
      /// A button was let go.
      case release(Button)
      /// It moved with a button held.
      case drag(Button)
      /// It moved with none held.
      case move
      /// Positive is down, or to the right.
      case scroll(columns: Int, rows: Int)
    }

    /// What it did.
    public var action: Action
    /// The column.
    public var x: Int
    /// The row.
    public var y: Int
    /// The keys that were held.
    public var modifiers: Key.Modifiers

    /// Creates a report of the mouse.
    public init(_ action: Action, x: Int, y: Int, modifiers: Key.Modifiers = []) {
      self.action = action
      self.x = x
      self.y = y
      self.modifiers = modifiers
    }
  }
}

// Every feature sees this module, so these short names are not public: they would clash with a user's own.
package typealias Input = ScreenInput
package typealias Key = ScreenInput.Key
package typealias Mouse = ScreenInput.Mouse
