/// A colour. Prefer the roles, which follow the user's theme.
public struct Color: Hashable, Sendable {
  package let value: Value

  private init(_ value: Value) { self.value = value }

  /// Creates an entry of the terminal's 256-colour palette.
  public init(index: UInt8) { value = Ink.indexed(index).value }

  /// Creates an exact colour. A terminal with fewer shows the nearest.
  public init(red: UInt8, green: UInt8, blue: UInt8) { value = Ink.rgb(red, green, blue).value }

  /// Reads a colour as a setting would spell it: a role, a name such as `red`, `0` to `255`, or `#rrggbb`.
  public init?(name: String) {
    if let ink = Ink(Int(name).map(Value.int) ?? .string(name)) {
      value = ink.value
    } else if Theme.Role(rawValue: name) != nil {
      value = .string(name)
    } else {
      return nil
    }
  }

  /// The role of what should catch the eye.
  public static let accent = Color("accent")
  /// The role of what matters less.
  public static let muted = Color("muted")
  /// The role of what went well.
  public static let success = Color("success")
  /// The role of what needs care.
  public static let warning = Color("warning")
  /// The role of what went wrong.
  public static let error = Color("error")

  /// The terminal's black.
  public static let black = Color(index: 0)
  /// The terminal's red.
  public static let red = Color(index: 1)
  /// The terminal's green.
  public static let green = Color(index: 2)
  /// The terminal's yellow.
  public static let yellow = Color(index: 3)
  /// The terminal's blue.
  public static let blue = Color(index: 4)
  /// The terminal's magenta.
  public static let magenta = Color(index: 5)
  /// The terminal's cyan.
  public static let cyan = Color(index: 6)
  /// The terminal's white.
  public static let white = Color(index: 7)
}
