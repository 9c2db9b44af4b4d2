/// What a terminal has been switched to. As a value, so that any state can be reached from any other.
struct Modes: Equatable {
  enum MouseReports: Equatable {
    case none
    /// Presses, releases, drags and the wheel.
    case buttons
    /// Every movement as well.
    case motion

    fileprivate var numbers: [Int] {
      switch self {
      case .none: []
      case .buttons: [1000, 1002, 1006]
      case .motion: [1000, 1002, 1003, 1006]
      }
    }
  }

  /// The alternate screen, no wrapping at the margin, bracketed paste and unambiguous keys.
  var isFullScreen = false
  /// The same, but on the shell's own screen, from the cursor's row down.
  var isInline = false
  var mouse = MouseReports.none

  /// As a shell leaves it.
  static let shell = Modes()
  static let everything = Modes(isFullScreen: true, mouse: .motion)
  static let everythingInline = Modes(isInline: true, mouse: .motion)

  /// Erases the cursor's row and all below. tmux would add the screen to its history if asked in one step at the top.
  static let eraseDownwards = "\r\u{1B}[K\u{1B}[C\u{1B}[J\r"

  private static let takeKeys = "\u{1B}[?25l\u{1B}[?7l\u{1B}[?2004h\u{1B}[>5u"
  private static let releaseKeys = "\u{1B}[<u\u{1B}[?2004l\u{1B}[?7h"

  /// What to write to get here from `old`. Drawing starts with the cursor hidden.
  /// `cursorRow` counts from the first row of an inline frame.
  func bytes(from old: Modes, cursorRow: Int = 0) -> [UInt8] {
    var text = ""
    // Each screen has its own stack of keyboard modes, so ours is pushed and popped on the alternate one.
    if isFullScreen, !old.isFullScreen { text += "\u{1B}[?1049h" + Self.takeKeys }
    if isInline, !old.isInline { text += Self.takeKeys }
    if mouse != old.mouse {
      for number in old.mouse.numbers.reversed() { text += "\u{1B}[?\(number)l" }
      for number in mouse.numbers { text += "\u{1B}[?\(number)h" }
    }
    if old.isFullScreen, !isFullScreen {
      // A frame may have been cut short, with its synchronized update or scroll region still open.
      text += "\u{1B}[?2026l\u{1B}[0m\u{1B}[r"
      // Where there is no alternate screen, as by default in GNU Screen, the prompt would print over the frame.
      text += "\u{1B}[H\u{1B}[J"
      text += Self.releaseKeys + "\u{1B}[?1049l\u{1B}[?25h"
    }
    if old.isInline, !isInline {
      text += "\u{1B}[?2026l\u{1B}[0m" + (cursorRow > 0 ? "\u{1B}[\(cursorRow)A" : "")
      text += Self.eraseDownwards + Self.releaseKeys + "\u{1B}[?25h"
    }
    return Array(text.utf8)
  }
}
