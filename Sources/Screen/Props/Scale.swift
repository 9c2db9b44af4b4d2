/// The range of a slider, a gauge or a chart.
struct Scale {
  let minimum: Double
  let maximum: Double

  init(_ props: Value.Object, minimum: Double = 0, maximum: Double = 1) {
    self.minimum = props["minimum"]?.finite ?? minimum
    self.maximum = max(self.minimum, props["maximum"]?.finite ?? maximum)
  }

  /// How far along a value is, from 0 to 1.
  func fraction(of value: Double) -> Double {
    // Halved, since the difference of two finite numbers may not be finite.
    let span = maximum / 2 - minimum / 2
    return span > 0 ? ((value / 2 - minimum / 2) / span).clamped(0, 1) : 0
  }

  /// How many of `total` steps a value has come.
  func steps(of value: Double, outOf total: Int) -> Int {
    Int((fraction(of: value) * Double(total)).rounded())
  }

  func value(at fraction: Double) -> Double { minimum * (1 - fraction) + maximum * fraction }
}

extension Double {
  func rounded(decimals: Int) -> Double {
    let factor = (0..<decimals).reduce(1.0) { factor, _ in factor * 10 }
    return abs(self * factor) < 1e15 ? (self * factor).rounded() / factor : self
  }

  /// The decimals that it takes to write, up to 12.
  var decimals: Int { (0..<12).first { rounded(decimals: $0) == self } ?? 12 }

  /// The number with exactly so many decimals, unless it is too large for them.
  func written(decimals: Int) -> String {
    let scaled = (0..<decimals).reduce(abs(self)) { number, _ in number * 10 }.rounded()
    guard scaled < 1e15 else { return description }
    let digits = String(Int(scaled))
    let padded = String(repeating: "0", count: Swift.max(0, decimals + 1 - digits.utf8.count)) + digits
    return (self < 0 && scaled > 0 ? "-" : "") + padded.dropLast(decimals) + (decimals > 0 ? "." : "")
      + padded.suffix(decimals)
  }
}
