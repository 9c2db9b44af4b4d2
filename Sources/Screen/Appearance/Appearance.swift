/// What a screen can show, and in which colours.
package struct Appearance: Equatable, Sendable {
  package let isASCII: Bool
  package let hasColor: Bool
  /// Whether clocks are in the process's time zone. If not they are in UTC, and so the same on any machine.
  package let usesLocalTime: Bool
  /// Resolved once, since hashing a role for each node would be slow.
  private let inks: [Ink?]

  package init(
    theme: Theme = .standard, isASCII: Bool = false, hasColor: Bool = true, usesLocalTime: Bool = false
  ) {
    self.usesLocalTime = usesLocalTime
    self.isASCII = isASCII
    self.hasColor = hasColor
    var inks = [Ink?](repeating: nil, count: Theme.Role.allCases.count)
    for (role, ink) in theme.inks where hasColor { inks[role.position] = ink }
    self.inks = inks
  }

  package func ink(_ role: Theme.Role) -> Ink? { inks[role.position] }

  /// The style of plain text.
  package var base: Style { Style(foreground: ink(.text), background: ink(.background)) }

  /// Text in a role's colour. Muted text and borders are dim where they have none.
  package func style(_ role: Theme.Role, over under: Style? = nil) -> Style {
    var style = under ?? base
    if let ink = ink(role) {
      style.foreground = ink
    } else if role == .muted || role == .border {
      style.foreground = ink(.text)
      style.attributes.insert(.dim)
    }
    return style
  }

  package var ellipsis: String { isASCII ? "~" : "…" }
}

extension Theme.Role {
  fileprivate var position: Int {
    switch self {
    case .text: 0
    case .background: 1
    case .accent: 2
    case .muted: 3
    case .success: 4
    case .warning: 5
    case .error: 6
    case .border: 7
    case .selection: 8
    }
  }
}
