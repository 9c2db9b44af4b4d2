// Props may come from any program, so each reader gives a safe value or none.

/// The most cells that anything measures. Sums and products of such lengths stay far from overflow.
let lengthLimit = 1 << 20

extension Value {
  /// A number that is neither infinite nor NaN.
  var finite: Double? { double.flatMap { $0.isFinite ? $0 : nil } }

  /// A number, rounded down and brought into a range.
  func integer(in range: ClosedRange<Int>) -> Int? {
    guard let number = double, !number.isNaN else { return nil }
    return Int(number.clamped(Double(range.lowerBound), Double(range.upperBound)).rounded(.down))
  }

  var length: Int? { integer(in: 0...lengthLimit) }

  var weight: Int? { integer(in: 0...10_000) }

  /// A position among `count` things.
  func index(below count: Int) -> Int? { int.flatMap { $0 >= 0 && $0 < count ? $0 : nil } }

  /// A string, or a number as it is written: a plugin may well send a count as a label.
  var shownText: String { string ?? (double == nil ? "" : json) }
}

extension Value.Object {
  func text(_ key: String) -> String { self[key]?.shownText ?? "" }

  func texts(_ key: String) -> [String] { self[key]?.array?.map(\.shownText) ?? [] }

  func objects(_ key: String) -> [Value.Object] { self[key]?.array?.compactMap(\.object) ?? [] }
}
