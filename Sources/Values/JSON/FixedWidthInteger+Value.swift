extension FixedWidthInteger {
  /// The number, if it is certainly whole, and fits.
  @inlinable
  package init?(whole value: Value) {
    switch value {
    case .int(let number): self.init(exactly: number)
    case .uint(let number): self.init(exactly: number)
    // From 2^53 on, a double may be a rounded whole number, and taking it would change the value silently.
    case .double(let number) where abs(number) < 0x1p53: self.init(exactly: number)
    default: return nil
    }
  }
}
