/// How a cell looks. It is packed, without padding, so that cells can be compared as memory.
public struct Style: Hashable, Sendable, BitwiseCopyable {
  /// How text is set, apart from its colours.
  public struct Attributes: OptionSet, Hashable, Sendable {
    /// A bit for each attribute.
    public let rawValue: UInt8

    /// Creates a set from its bits.
    public init(rawValue: UInt8) { self.rawValue = rawValue }

    /// Creates a set. The default for this is generic, and other modules would run it for every style.
    public init(arrayLiteral elements: Attributes...) { rawValue = elements.reduce(0) { $0 | $1.rawValue } }

    /// Heavier.
    public static var bold: Self { Self(rawValue: 1) }
    /// Fainter.
    public static var dim: Self { Self(rawValue: 2) }
    /// Slanted.
    public static var italic: Self { Self(rawValue: 4) }
    /// With a line below.
    public static var underline: Self { Self(rawValue: 8) }
    /// With its two colours swapped.
    public static var inverse: Self { Self(rawValue: 16) }
    /// With a line through it.
    public static var strikethrough: Self { Self(rawValue: 32) }
  }

  private var foregroundBits: UInt32
  private var backgroundBits: UInt32
  /// The link's number above the attributes' byte.
  private var detailBits: UInt32

  /// Creates a style with no link.
  public init(foreground: CellColor? = nil, background: CellColor? = nil, attributes: Attributes = []) {
    foregroundBits = foreground?.bits ?? 0
    backgroundBits = background?.bits ?? 0
    detailBits = UInt32(attributes.rawValue)
  }

  /// `nil` is the terminal's own colour.
  public var foreground: CellColor? {
    get { Ink(bits: foregroundBits) }
    set { foregroundBits = newValue?.bits ?? 0 }
  }

  /// `nil` is the terminal's own colour.
  public var background: CellColor? {
    get { Ink(bits: backgroundBits) }
    set { backgroundBits = newValue?.bits ?? 0 }
  }

  /// Whether it is bold, underlined and so on.
  public var attributes: Attributes {
    get { Attributes(rawValue: UInt8(truncatingIfNeeded: detailBits)) }
    set { detailBits = detailBits & ~0xFF | UInt32(newValue.rawValue) }
  }

  /// The number of a link in the grid's table, or 0.
  public internal(set) var link: UInt32 {
    get { detailBits >> 8 }
    set { detailBits = newValue << 8 | detailBits & 0xFF }
  }

  package func adding(_ attributes: Attributes) -> Style {
    var style = self
    style.attributes.formUnion(attributes)
    return style
  }
}

extension Ink {
  fileprivate init?(bits: UInt32) {
    func byte(_ index: UInt32) -> UInt8 { UInt8(truncatingIfNeeded: bits >> (8 * index)) }
    guard bits != 0 else { return nil }
    self = byte(3) == 1 ? .indexed(byte(0)) : .rgb(byte(2), byte(1), byte(0))
  }

  fileprivate var bits: UInt32 {
    switch self {
    case .indexed(let index): 1 << 24 | UInt32(index)
    case .rgb(let red, let green, let blue): 2 << 24 | UInt32(red) << 16 | UInt32(green) << 8 | UInt32(blue)
    }
  }
}
