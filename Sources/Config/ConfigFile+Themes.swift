import FacetKernel

extension Theme {
  static let standardName = "default"

  static var builtIn: [(name: String, theme: Theme)] {
    // In the order of `Role`: text, background, accent, muted, success, warning, error, border, selection.
    func theme(_ colors: UInt32...) -> Theme {
      let inks = colors.map { Ink.rgb(UInt8($0 >> 16), UInt8($0 >> 8 & 0xFF), UInt8($0 & 0xFF)) }
      return Theme(Dictionary(uniqueKeysWithValues: zip(Role.allCases, inks)))
    }
    return [
      (standardName, .standard),
      (
        "dark",
        theme(0xDCE1EA, 0x14171F, 0x6FB7FF, 0x8C95A6, 0x7ED491, 0xF0C36A, 0xFF8585, 0x49536A, 0x2B3B5A)
      ),
      (
        "light",
        theme(0x20252E, 0xFBFAF7, 0x0B5FC4, 0x636B78, 0x1B7337, 0x8A5A00, 0xC22A2A, 0xB4B9C2, 0xD3E3FA)
      ),
      ("mono", Theme([:])),
    ]
  }
}

extension ConfigFile {
  /// The name for a role that keeps the terminal's own colour.
  static let noInk = "default"
  private static let themeLimit = 256

  mutating func readAppearance(_ fields: Fields) {
    configuration.usesMouse = fields["mouse"]?.bool() ?? true
    var themes = Theme.builtIn
    for entry in fields["themes"]?.entries() ?? [] {
      guard customThemes.count < Self.themeLimit else {
        return entry.reportAtKey("there are more themes than the limit of \(Self.themeLimit)")
      }
      let theme = Self.theme(entry, bases: themes)
      customThemes.append((entry.name, theme))
      themes = themes.filter { $0.name != entry.name } + [(entry.name, theme)]
    }
    themeName = fields["theme"]?.choice(themes.map(\.name), noun: "theme") ?? themeName
    configuration.theme = themes.first { $0.name == themeName }?.theme ?? .standard
  }

  private static func theme(_ field: Field, bases: [(name: String, theme: Theme)]) -> Theme {
    let fields = field.fields(["base"] + Theme.Role.allCases.map(\.rawValue), noun: "role")
    let base = fields?["base"]?.choice(bases.map(\.name), noun: "theme") ?? field.name
    var theme = bases.first { $0.name == base }?.theme ?? .standard
    for role in Theme.Role.allCases {
      if let field = fields?[role.rawValue] { theme.inks[role] = ink(field) }
    }
    return theme
  }

  private static func ink(_ field: Field) -> Ink? {
    guard let text = field.string()?.lowercased(), text != noInk else { return nil }
    if let ink = Ink(Int(text).map(Value.int) ?? .string(text)) { return ink }
    let advice = text.nearestMatch(in: Ink.names).map { "; did you mean \($0.quoted)?" } ?? ""
    return field.reject(expecting: "a colour's name, a number from 0 to 255 or \"#rrggbb\"", advice: advice)
  }
}
