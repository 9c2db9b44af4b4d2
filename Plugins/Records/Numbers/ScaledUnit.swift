/// A unit that converts into others of its kind: a size, a rate or a length of time.
struct ScaledUnit: Equatable, Sendable {
  private static let times: [Substring: Double] = [
    "ns": 1e-9, "us": 1e-6, "µs": 1e-6, "μs": 1e-6, "ms": 1e-3, "s": 1, "sec": 1, "min": 60, "h": 3_600,
    "d": 86_400,
  ]

  /// As it was written.
  let symbol: String
  /// The unit of its kind whose factor is 1.
  let base: String
  let factor: Double

  /// Reads `K`, `Mi` or `GiB` as powers of 1024, and `k` or `MB` as powers of 1000; or a time, such as `ms`.
  init?(_ symbol: Substring) {
    self.symbol = String(symbol)
    if let seconds = Self.times[symbol] {
      (base, factor) = ("s", seconds)
      return
    }
    let isRate = symbol.hasSuffix("/s") || symbol.hasSuffix("ps")
    var rest = symbol.dropLast(isRate ? 2 : 0)
    let power =
      rest.first.flatMap { Array("KMGTPE").firstIndex(of: $0 == "k" ? "K" : $0) }.map { $0 + 1 } ?? 0
    rest = rest.dropFirst(min(power, 1))
    let isBinary = power > 0 && (rest.first == "i" || (rest.isEmpty && symbol.first != "k"))
    if isBinary, !rest.isEmpty { rest.removeFirst() }
    let isBits = rest == "b" || rest == "bit"
    guard isBits || rest == "B" || (rest.isEmpty && power > 0) else { return nil }
    base = isRate ? "B/s" : "B"
    factor = (0..<power).reduce(isBits ? 0.125 : 1) { factor, _ in factor * (isBinary ? 1_024 : 1_000) }
  }

  /// A value of this unit in another, if that is of the same kind.
  func convert(_ value: Double, to other: ScaledUnit) -> Double? {
    let converted = value * (factor / other.factor)
    guard base == other.base, converted.isFinite else { return nil }
    // Rounded, or 1.1 s would be 1100.0000000000002 ms.
    let isRounded = factor != other.factor && (1e-3..<1e6).contains(abs(converted))
    return isRounded ? (converted * 1e9).rounded() / 1e9 : converted
  }
}
