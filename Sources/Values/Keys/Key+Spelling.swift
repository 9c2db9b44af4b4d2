extension ScreenInput {
  /// A key with its modifiers, spelled as in `ctrl+n`, `shift+tab`, `G` or `+`.
  public struct Key: Hashable, Sendable {
    /// Which key it is, apart from its modifiers.
    public enum Code: Hashable, Sendable {
      case character(Character)
      case enter, escape, tab, backspace, delete, insert
      case up, down, left, right, home, end, pageUp, pageDown
      case function(Int)
    }

    /// The keys that are held with it.
    public struct Modifiers: OptionSet, Hashable, Sendable {
      /// The bits that terminals use.
      public let rawValue: UInt8

      /// Creates a set from its bits.
      public init(rawValue: UInt8) { self.rawValue = rawValue }

      /// Creates a set. The default for this is generic, and would be most of the cost of parsing a key.
      public init(arrayLiteral elements: Modifiers...) { rawValue = elements.reduce(0) { $0 | $1.rawValue } }

      /// Shift.
      public static let shift = Modifiers(rawValue: 1)
      /// Alt, or Option.
      public static let alt = Modifiers(rawValue: 2)
      /// Control.
      public static let control = Modifiers(rawValue: 4)
      /// Command, or Super.
      public static let command = Modifiers(rawValue: 8)
    }

    /// Ctrl+C, which always ends a run.
    public static let interrupt = Key(.character("c"), .control)

    /// Which key it is.
    public let code: Code
    /// The keys that are held with it.
    public let modifiers: Modifiers

    /// Creates a key in its one canonical form: `shift+g` is `G`, and `ctrl+G` is `ctrl+shift+g`.
    public init(_ code: Code, _ modifiers: Modifiers = []) {
      switch code {
      case .character(let letter) where modifiers == .shift && letter.isLowercase:
        let capital = letter.uppercased()
        (self.code, self.modifiers) =
          capital.count == 1 ? (.character(Character(capital)), []) : (code, modifiers)
      case .character(let letter) where modifiers == .shift && letter.isUppercase:
        (self.code, self.modifiers) = (code, [])
      case .character(let letter)
      where !modifiers.isEmpty && (0x41...0x5A).contains(letter.asciiValue ?? 0):
        (self.code, self.modifiers) = (.character(Character(letter.lowercased())), modifiers.union(.shift))
      default:
        (self.code, self.modifiers) = (code, modifiers)
      }
    }

    /// The character that this key types, if it types one.
    public var character: Character? {
      if case .character(let character) = code, modifiers.isSubset(of: .shift) { character } else { nil }
    }
  }
}

extension ScreenInput.Key: CustomStringConvertible {
  /// Of several names for one thing, the first is canonical.
  private static let codeNames: KeyValuePairs<String, Code> = [
    "enter": .enter, "return": .enter, "esc": .escape, "escape": .escape, "tab": .tab,
    "space": .character(" "), "backspace": .backspace, "delete": .delete, "del": .delete, "insert": .insert,
    "up": .up, "down": .down, "left": .left, "right": .right, "home": .home, "end": .end,
    "pageup": .pageUp, "pgup": .pageUp, "pagedown": .pageDown, "pgdn": .pageDown,
  ]
  private static let modifierNames: KeyValuePairs<String, Modifiers> = [
    "ctrl": .control, "control": .control, "alt": .alt, "option": .alt, "meta": .alt, "shift": .shift,
    "super": .command, "cmd": .command,
  ]

  /// Reads a key's name. Letter case matters only in a lone letter.
  public init(parsing name: String) throws(FacetError) {
    var rest = name[...]
    var modifiers: Modifiers = []
    while let plus = rest.dropFirst().dropLast().firstIndex(of: "+") {
      let word = rest[..<plus].filter { $0 != " " }.lowercased()
      guard let modifier = Self.modifierNames.first(where: { $0.key == word }) else {
        let hint = word.suggestion(from: ["ctrl", "alt", "shift", "super"])
        throw FacetError(.invalid, "unknown modifier \(word.quoted) in the key \(name.quoted)\(hint)")
      }
      modifiers.insert(modifier.value)
      rest = rest[plus...].dropFirst().drop { $0 == " " }
    }
    let word = rest.lowercased()
    if let character = rest.first, rest.count == 1, String(character).printable == String(character) {
      self.init(.character(modifiers.isEmpty || word.count != 1 ? character : Character(word)), modifiers)
    } else if let code = Self.codeNames.first(where: { $0.key == word })?.value {
      self.init(code, modifiers)
    } else if word.first == "f", let number = Int(word.dropFirst()), (1...24).contains(number) {
      self.init(.function(number), modifiers)
    } else {
      let match =
        word.nearestMatch(in: Self.codeNames.map(\.key))
        ?? Self.modifierNames.first { word.hasPrefix($0.key + "-") }.map { _ in word.replacing("-", with: "+")
        }
      let hint =
        match.map { "did you mean \($0.quoted)?" } ?? "write one character, or a name like enter or ctrl+n"
      throw FacetError(.invalid, "unknown key \(name.quoted); \(hint)")
    }
  }

  /// The canonical name, which `init(parsing:)` reads back.
  public var description: String {
    var prefix = ""
    for held in [Modifiers.control, .alt, .shift, .command] where modifiers.contains(held) {
      prefix += (Self.modifierNames.first { $0.value == held }?.key ?? "") + "+"
    }
    let name =
      switch code {
      case .function(let number): "f\(number)"
      case .character(let character) where character != " ": String(character)
      default: Self.codeNames.first { $0.value == code }?.key ?? ""
      }
    return prefix + name
  }
}
