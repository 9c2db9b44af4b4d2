import FacetScreen

/// A colour that a check names: a role of the theme, or a colour itself.
package enum ScreenColor: CustomStringConvertible {
  case role(Theme.Role)
  case ink(Ink)

  static let names = Theme.Role.allCases.map(\.rawValue) + Ink.names

  init?(name: String) {
    let ink = Ink(Int(name).map(Value.int) ?? .string(name))
    guard let color = ink.map(Self.ink) ?? Theme.Role(rawValue: name).map(Self.role) else { return nil }
    self = color
  }

  /// What a report calls the colour of a cell.
  init(of style: Style, in appearance: Appearance) {
    let role = [.success, .warning, .error, .accent, .muted, .text].first {
      Self.role($0).isShown(by: style, in: appearance)
    }
    self = role.map(Self.role) ?? style.foreground.map(Self.ink) ?? .role(.text)
  }

  func isShown(by style: Style, in appearance: Appearance) -> Bool {
    switch self {
    case .ink(let ink): return style.foreground == ink
    case .role(let role):
      let wanted = appearance.style(role)
      return style.foreground == wanted.foreground && style.attributes.isSuperset(of: wanted.attributes)
    }
  }

  package var description: String {
    switch self {
    case .role(let role): role.rawValue
    case .ink(let ink): ink.value.string ?? ink.value.json
    }
  }
}
