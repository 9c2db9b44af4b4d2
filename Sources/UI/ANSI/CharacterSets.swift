/// A VT100's two character sets, either of which a program may fill with line-drawing characters.
struct CharacterSets {
  /// What the bytes from `_` to `~` stand for in DEC Special Graphics.
  private static let graphics = Array(" ◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£·".unicodeScalars)

  /// Whether the second set is in use, as it is between the controls SO and SI.
  var isShiftedOut = false
  private var holdsGraphics = (first: false, second: false)

  var drawsLines: Bool { isShiftedOut ? holdsGraphics.second : holdsGraphics.first }

  /// Applies `ESC ( x` or `ESC ) x`, which choose a set, or the reset `ESC c`.
  mutating func apply(_ intermediate: UInt8?, final: UInt8) {
    switch intermediate.map(Unicode.Scalar.init) {
    case "(": holdsGraphics.first = final == UInt8(ascii: "0")
    case ")": holdsGraphics.second = final == UInt8(ascii: "0")
    case nil where final == UInt8(ascii: "c"): self = CharacterSets()
    default: break
    }
  }

  static func lineDrawing(_ text: some Sequence<UInt8>) -> [UInt8] {
    text.flatMap { byte in
      let index = Int(byte) - Int(UInt8(ascii: "_"))
      return graphics.indices.contains(index) ? Array(graphics[index].utf8) : [byte]
    }
  }
}
