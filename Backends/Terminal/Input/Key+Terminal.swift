import FacetKernel

extension Key {
  /// The key that sends this byte.
  init(ascii byte: UInt8, _ modifiers: Modifiers) {
    switch byte {
    // A line feed is what Return became if it was typed before the terminal was in raw mode.
    case 0x0D, 0x0A: self.init(.enter, modifiers)
    case 0x09: self.init(.tab, modifiers)
    case 0x7F, 0x08: self.init(.backspace, modifiers)
    case .escape: self.init(.escape, modifiers)
    case 0x00: self.init(.character(" "), modifiers.union(.control))
    case 0x01...0x1A: self.init(.character(Character(Unicode.Scalar(byte + 0x60))), modifiers.union(.control))
    case 0x1C...0x1F: self.init(.character(Character(Unicode.Scalar(byte + 0x40))), modifiers.union(.control))
    default: self.init(.character(Character(Unicode.Scalar(byte))), modifiers)
    }
  }

  /// The key that types this scalar. No key types a C1 control.
  init?(typing scalar: Unicode.Scalar, _ modifiers: Modifiers) {
    switch scalar.value {
    case ..<0x80: self.init(ascii: UInt8(scalar.value), modifiers)
    case ..<0xA0: return nil
    default: self.init(.character(Character(scalar)), modifiers)
    }
  }

  /// The key that a sequence reports, in the dialects of xterm, kitty, rxvt and the Linux console.
  init?(_ sequence: ControlSequence) {
    let isRelease = sequence[1, part: 1] == 3
    guard sequence.isPlain, sequence.marker == nil, !isRelease else { return nil }
    let modifiers = Modifiers(parameter: sequence.isCSI ? sequence[1] : sequence[1] ?? sequence[0])
    let number = sequence[0] ?? 1
    let key: Key? =
      switch (sequence.final, sequence.isCSI) {
      case ("A"..."E", _) where sequence.dialect == .console:
        Key(.function(Int(sequence.final.value) - 0x40))
      case ("u", true): Self.kitty(sequence, modifiers)
      case ("~", true) where number == 27: sequence[2].flatMap { Self.unicode($0, modifiers) }
      case ("~", true): Self.numbered[number].map { Key($0, modifiers) }
      case ("$", true): Self.numbered[number].map { Key($0, .shift) }
      case ("^", true): Self.numbered[number].map { Key($0, .control) }
      case ("@", true) where sequence[0] != nil: Self.numbered[number].map { Key($0, [.control, .shift]) }
      case (_, true) where number != 1: nil
      case ("Z", true): Key(.tab, modifiers.union(.shift))
      case ("a"..."d", _):
        Self.lettered(Unicode.Scalar(UInt8(sequence.final.value) - 0x20))
          .map { Key($0, sequence.isCSI ? .shift : .control) }
      // The keypad, in application mode.
      case ("M", false), ("X", false), ("j"..."y", false):
        Key(ascii: sequence.final == "X" ? 0x3D : UInt8(sequence.final.value) - 0x40, modifiers)
      default: Self.lettered(sequence.final).map { Key($0, modifiers) }
      }
    guard let key else { return nil }
    self = key
  }

  private static func lettered(_ final: Unicode.Scalar) -> Code? {
    switch final {
    case "A": .up
    case "B": .down
    case "C": .right
    case "D": .left
    case "H": .home
    case "F": .end
    case "P"..."S": .function(Int(final.value) - 0x4F)
    default: nil
    }
  }

  private static let numbered: [Int: Code] = {
    let functions = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34]
    let editing: [Int: Code] = [
      1: .home, 2: .insert, 3: .delete, 4: .end, 5: .pageUp, 6: .pageDown, 7: .home, 8: .end,
    ]
    return editing.merging(functions.enumerated().map { ($1, .function($0 + 1)) }) { $1 }
  }()

  /// The keypad, in the order of kitty's codes from 57399.
  private static let keypad: [Code] =
    "0123456789./*-+".map(Code.character) + [
      .enter, .character("="), .character(","), .left, .right, .up, .down, .pageUp, .pageDown, .home, .end,
      .insert, .delete,
    ]

  /// Reads `code:shifted:base`, where `base` is the key in the same place on a US keyboard.
  private static func kitty(_ sequence: ControlSequence, _ modifiers: Modifiers) -> Key? {
    guard let code = sequence[0] else { return nil }
    switch code {
    case 57376...57387: return Key(.function(code - 57376 + 13), modifiers)
    case 57399..<57399 + keypad.count: return Key(keypad[code - 57399], modifiers)
    // Other keys with codes in the private use area, such as media keys, have no names here.
    case 0xE000...0xF8FF: return nil
    // Ctrl+C is Ctrl+C on a Cyrillic keyboard too.
    case 0x80... where modifiers.contains(.control): return unicode(sequence[0, part: 2] ?? code, modifiers)
    default: return unicode(modifiers.contains(.shift) ? sequence[0, part: 1] ?? code : code, modifiers)
    }
  }

  private static func unicode(_ code: Int, _ modifiers: Modifiers) -> Key? {
    guard code != 0, let scalar = Unicode.Scalar(code) else { return nil }
    // A symbol already says that Shift was held: the key is `?`, never `shift+?`.
    let isSymbol = code > 0x20 && code != 0x7F && !scalar.properties.isCased
    return Key(typing: scalar, isSymbol ? modifiers.subtracting(.shift) : modifiers)
  }
}

extension Key.Modifiers {
  /// Reads one more than a set of bits. Meta counts as Alt; Hyper and the locks are ignored.
  fileprivate init(parameter: Int?) {
    let bits = UInt8(truncatingIfNeeded: max((parameter ?? 1) - 1, 0))
    self.init(rawValue: bits & 0x0F | (bits & 0x20 == 0 ? 0 : Self.alt.rawValue))
  }
}
