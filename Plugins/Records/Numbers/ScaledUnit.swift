/// A unit that converts into others of its kind: a size, a rate, a length of time or a physical one.
struct ScaledUnit: Equatable, Sendable {
  private static let times: [String: Double] = {
    let names: KeyValuePairs<String, Double> = [
      "ns": 1e-9, "us µs μs": 1e-6, "ms msec millisecond milliseconds": 1e-3, "s sec secs second seconds": 1,
      "min mins minute minutes": 60, "h hr hrs hour hours": 3_600, "d day days": 86_400,
      "w week weeks": 604_800, "mo mon mons month months": 2_592_000, "y yr year years": 31_536_000,
    ]
    return Dictionary(
      uniqueKeysWithValues: names.flatMap { all, seconds in
        all.split(separator: " ").map { (String($0), seconds) }
      })
  }()

  private static let physicalBases = ["Hz", "Wh", "W", "V", "A"]
  private static let prefixes: [Substring: Double] = [
    "µ": 1e-6, "m": 1e-3, "": 1, "k": 1e3, "K": 1e3, "M": 1e6, "G": 1e9, "T": 1e12,
  ]

  /// As it was written.
  let symbol: String
  /// The unit of its kind whose factor is 1.
  let base: String
  let factor: Double

  /// Equal for units whose amounts can be compared. A size may stand for its rate.
  var kind: String { base == "B/s" ? "B" : base }

  /// The type of a column of such.
  var type: ColumnType { base == "s" ? .duration : kind == "B" ? .bytes : .number }

  /// Reads `K`, `Mi` or `GiB` as powers of 1024, and `k` or `MB` as powers of 1000; or a time, such as `ms`.
  ///
  /// Some symbols mean something only for a given `type`: `m` is minutes, mebibytes or a thousandth.
  init?(_ symbol: Substring, as type: ColumnType? = nil) {
    self.symbol = String(symbol)
    if let seconds = Self.times[self.symbol] ?? (symbol == "m" && type == .duration ? 60 : nil) {
      (base, factor) = ("s", seconds)
      return
    }
    if type == .number, symbol == "m" {
      (base, factor) = ("", 1e-3)
      return
    }
    if let name = Self.physicalBases.first(where: symbol.hasSuffix),
      let multiple = Self.prefixes[symbol.dropLast(name.count)]
    {
      (base, factor) = (name, multiple)
      return
    }
    let rate = ["/s", "/sec", "ps"].first(where: symbol.hasSuffix)
    let isRate = rate != nil
    var rest = symbol.dropLast(rate?.count ?? 0)
    if let word = ["bytes", "Bytes", "byte", "Byte"].first(where: rest.hasSuffix) {
      rest = rest.dropLast(word.count) + "B"
    }
    // As top writes `1.2g`, and Elasticsearch `900mb`.
    if !isRate, rest.allSatisfy(\.isLowercase),
      rest.dropFirst() == "b" || type == .bytes && rest.count == 1 && rest != "k"
    {
      rest = rest == "b" ? "B" : rest.prefix(1).uppercased()[...]
    }
    let isSmallK = rest.first == "k"
    let power = rest.first.flatMap { Array("KMGTPE").firstIndex(of: isSmallK ? "K" : $0) }.map { $0 + 1 } ?? 0
    rest = rest.dropFirst(min(power, 1))
    let isBinary = power > 0 && (rest.first == "i" || (rest.isEmpty && !isSmallK))
    if isBinary, !rest.isEmpty { rest.removeFirst() }
    let isBits = rest == "b" || rest == "bit" || rest == "bits"
    guard isBits || rest == "B" || (rest.isEmpty && power > 0) else { return nil }
    base = isRate ? "B/s" : "B"
    factor = (0..<power).reduce(isBits ? 0.125 : 1) { factor, _ in factor * (isBinary ? 1_024 : 1_000) }
  }

  /// A value of this unit in another, if that is of the same kind.
  func convert(_ value: Double, to other: ScaledUnit) -> Double? {
    let converted = value * (factor / other.factor)
    guard base == other.base, converted.isFinite else { return nil }
    return factor == other.factor ? converted : Self.rounded(converted)
  }

  /// Takes off the error of a conversion, or 1.1 s would be 1100.0000000000002 ms.
  static func rounded(_ value: Double) -> Double {
    (1e-3..<1e6).contains(abs(value)) ? (value * 1e9).rounded() / 1e9 : value
  }
}
