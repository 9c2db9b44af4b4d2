// What the config says to a front end that draws in cells.
extension Viewer {
  /// The most rows to take below the prompt, or `nil` for the whole screen.
  public var inlineRows: Int? { configuration.inlineRows }

  /// Whether the last frame of an inline run stays on the screen.
  public var keepsFrame: Bool { configuration.keepsFrame }

  /// Whether the cursor stays on the focus, for a screen reader to follow.
  public var cursorFollowsFocus: Bool { pointing.cursorFollowsFocus }
}
