/// How a cell looks. It is packed, without padding, so that cells can be compared as memory.
package struct Style: Hashable, Sendable, BitwiseCopyable {
  package struct Attributes: OptionSet, Hashable, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }

    /// The default for this is generic, and other modules would run it for every style that they make.
    package init(arrayLiteral elements: Attributes...) { rawValue = elements.reduce(0) { $0 | $1.rawValue } }

    package static var bold: Self { Self(rawValue: 1) }
    package static var dim: Self { Self(rawValue: 2) }
    package static var italic: Self { Self(rawValue: 4) }
    package static var underline: Self { Self(rawValue: 8) }
    package static var inverse: Self { Self(rawValue: 16) }
    package static var strikethrough: Self { Self(rawValue: 32) }
  }

  private var foregroundBits: UInt32
  private var backgroundBits: UInt32
  /// The link's number above the attributes' byte.
  private var detailBits: UInt32

  package init(foreground: Ink? = nil, background: Ink? = nil, attributes: Attributes = []) {
    foregroundBits = foreground?.bits ?? 0
    backgroundBits = background?.bits ?? 0
    detailBits = UInt32(attributes.rawValue)
  }

  /// `nil` is the terminal's own colour.
  package var foreground: Ink? {
    get { Ink(bits: foregroundBits) }
    set { foregroundBits = newValue?.bits ?? 0 }
  }

  /// `nil` is the terminal's own colour.
  package var background: Ink? {
    get { Ink(bits: backgroundBits) }
    set { backgroundBits = newValue?.bits ?? 0 }
  }

  package var attributes: Attributes {
    get { Attributes(rawValue: UInt8(truncatingIfNeeded: detailBits)) }
    set { detailBits = detailBits & ~0xFF | UInt32(newValue.rawValue) }
  }

  /// The number of a link in the grid's table, or 0.
  package internal(set) var link: UInt32 {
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
