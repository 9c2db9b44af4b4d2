import FacetScreen

/// A hash that is the same in every process, as Swift's own is not.
struct Fingerprint {
  private(set) var value = 0x2545_F491_4F6C_DD1D

  func adding(_ number: Int) -> Fingerprint {
    let mixed = (value ^ number) &* 0x5851_F42D_4C95_7F2D
    return Fingerprint(value: mixed ^ Int(UInt(bitPattern: mixed) >> 29))
  }

  func adding(_ text: String) -> Fingerprint { adding(Int(truncatingIfNeeded: text.stableHash)) }

  func adding(_ grid: Grid) -> Fingerprint {
    grid.cells.withUnsafeBytes { bytes in
      guard let words = bytes.baseAddress?.assumingMemoryBound(to: Int.self) else { return self }
      // A plain loop: it runs thousands of times a step, mostly in debug builds.
      var (sum, index) = (grid.size.width, bytes.count / MemoryLayout<Int>.size)
      while index > 0 {
        index &-= 1
        sum = (sum &* 0x100_0000_01B3) &+ words[index]
      }
      return adding(sum)
    }
  }
}
