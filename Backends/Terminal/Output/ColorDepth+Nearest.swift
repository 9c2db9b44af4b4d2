import FacetKernel

extension TerminalProfile.ColorDepth {
  /// The levels of each channel in the palette's 6 × 6 × 6 cube, which starts at index 16.
  private static let levels = [0, 95, 135, 175, 215, 255]

  /// The closest that a terminal of this depth can come to `color`.
  func nearest(to color: CellColor?) -> CellColor? {
    switch (self, color) {
    case (.none, _): nil
    case (.palette, .rgb(let red, let green, let blue)):
      .indexed(Self.paletteIndex(of: [Int(red), Int(green), Int(blue)]))
    case (.sixteen, .rgb(let red, let green, let blue)):
      .indexed(Self.basicIndex(of: [Int(red), Int(green), Int(blue)]))
    case (.sixteen, .indexed(let index)) where index >= 16:
      .indexed(Self.basicIndex(of: Self.channels(ofIndex: Int(index))))
    default: color
    }
  }

  private static func channels(ofIndex index: Int) -> SIMD3<Int> {
    guard index < 232 else { return SIMD3(repeating: 8 + 10 * (index - 232)) }
    return [levels[(index - 16) / 36], levels[(index - 16) / 6 % 6], levels[(index - 16) % 6]]
  }

  private static func paletteIndex(of color: SIMD3<Int>) -> UInt8 {
    func step(_ value: Int) -> Int { value < 48 ? 0 : value < 115 ? 1 : (value - 35) / 40 }
    func distance(_ index: Int) -> Int {
      let difference = channels(ofIndex: index) &- color
      return (difference &* difference).wrappedSum()
    }
    let cube = 16 + 36 * step(color.x) + 6 * step(color.y) + step(color.z)
    let gray = 232 + min(max(color.wrappedSum() / 3 - 3, 0) / 10, 23)
    return UInt8(distance(gray) < distance(cube) ? gray : cube)
  }

  /// Goes by hue, since by distance most soft colours would turn gray.
  private static func basicIndex(of color: SIMD3<Int>) -> UInt8 {
    let (low, high) = (color.min(), color.max())
    guard high - low >= 48 else { return high < 72 ? 0 : high < 160 ? 8 : high < 240 ? 7 : 15 }
    func bit(_ value: Int) -> UInt8 { 2 * value >= low + high ? 1 : 0 }
    return bit(color.x) + 2 * bit(color.y) + 4 * bit(color.z) + (high >= 224 ? 8 : 0)
  }
}
