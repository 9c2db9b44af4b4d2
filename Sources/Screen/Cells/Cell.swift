/// One place on a screen: 16 bytes with no references and no padding.
public struct Cell: Hashable, Sendable, BitwiseCopyable {
  /// What it shows.
  public var glyph: Glyph
  /// How it looks.
  public var style: Style

  /// A space, in the terminal's own colours.
  public static var blank: Cell { Cell(glyph: .space, style: Style()) }

  package init(glyph: Glyph, style: Style) {
    self.glyph = glyph
    self.style = style
  }
}

/// What a cell shows: a scalar, or the number of a longer grapheme in its grid's table.
public struct Glyph: Hashable, Sendable, BitwiseCopyable {
  private static var wideBit: UInt32 { 1 << 24 }
  private static var clusterBit: UInt32 { 1 << 25 }

  private let bits: UInt32

  /// A space.
  public static var space: Glyph { Glyph(ascii: 0x20) }
  /// The right half of a wide glyph.
  package static var continuation: Glyph { Glyph(ascii: 0) }

  init(ascii: UInt8) { bits = UInt32(ascii) }

  init(_ scalar: Unicode.Scalar, isWide: Bool = false) { bits = scalar.value | (isWide ? Self.wideBit : 0) }

  init(cluster: UInt32, isWide: Bool) { bits = cluster | Self.clusterBit | (isWide ? Self.wideBit : 0) }

  private var number: UInt32 { bits & (Self.wideBit - 1) }

  var cluster: UInt32? { bits & Self.clusterBit == 0 ? nil : number }

  /// `nil` for a continuation, and for a grapheme of several scalars, which `Grid.text(of:)` gives.
  public var scalar: Unicode.Scalar? { bits == 0 || cluster != nil ? nil : Unicode.Scalar(number) }

  /// 1 or 2, or 0 for a continuation.
  public var width: Int { bits == 0 ? 0 : bits & Self.wideBit == 0 ? 1 : 2 }

  /// Whether some terminals give it another width, so that the cursor must be placed anew after it.
  public var isWidthUncertain: Bool {
    guard cluster == nil else { return true }
    switch number {
    case 0xAD: return true
    case ..<0x530, 0x1E00...0x1FFF, 0x3000...0x30FF, 0x4E00...0x9FFF, 0xAC00...0xD7A3: return false
    case 0x2000...0x2BFF: return width == 2
    default: return true
    }
  }
}
