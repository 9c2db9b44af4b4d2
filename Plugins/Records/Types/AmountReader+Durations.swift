extension AmountReader {
  /// As in `1.5s`, `2d3h`, `About an hour ago`, `3h left`, `2-04:00:00`, `-1 days +02:00:00` or `PT1H30M`.
  mutating func duration(_ text: inout ByteScanner) -> Double? {
    if let seconds = clock(&text) ?? period(&text) { return seconds }
    var isFuture = text.take(text: "in ")
    _ = text.take(text: "up ")
    _ = text.take(text: "about ") || text.take(text: "less than ")
    var sum: Double?
    // A part with no sign of its own has that of those before it, as in `-1h30m`.
    func sign(at text: ByteScanner) -> Double { text.peek().isDigit && sum ?? 0 < 0 ? -1 : 1 }
    while case let inherited = sign(at: text),
      let count = text.take(text: "a ") || text.take(text: "an ") ? 1 : number(&text)
    {
      text.skipBlanks()
      if sum == nil, text.isAtEnd { return bareFactor.map { count * $0 } ?? (count == 0 ? 0 : nil) }
      guard let unit = unit(text.takeWord()), unit.type == .duration else { return nil }
      evidence.factor = sum == nil ? unit.factor : -1
      sum = (sum ?? 0) + inherited * count * unit.factor
      _ = text.take(",")
      text.skipBlanks()
      if let seconds = clock(&text) { return sum.map { $0 + seconds } }
    }
    let isPast = text.take(text: "ago")
    isFuture = isFuture || text.take(text: "left") || text.take(text: "from now")
    text.skipBlanks()
    guard let sum, text.isAtEnd || text.peek() == UInt8(ascii: "(") else { return nil }
    evidence.hasFuture = evidence.hasFuture || isFuture
    return isPast && conventions.countsPastBack ? -sum : sum
  }

  /// `MM:SS`, `HH:MM:SS` or `D-HH:MM:SS`, as ps writes them, to the end of the cell.
  private mutating func clock(_ scanner: inout ByteScanner) -> Double? {
    var text = scanner
    let sign: Double = !text.take("+") && text.take("-") ? -1 : 1
    guard var first = text.takeInteger()?.value else { return nil }
    var days = 0
    if text.take("-") {
      guard let hours = text.takeInteger()?.value else { return nil }
      (days, first) = (first, hours)
    }
    var (seconds, parts) = (Double(first), 1)
    while parts < 3, text.take(":") {
      guard let part = text.takeInteger(), part.length == 2 else { return nil }
      (seconds, parts) = (seconds * 60 + Double(part.value), parts + 1)
    }
    guard parts > 1 else { return nil }
    seconds += text.takeFraction()
    guard text.isAtEnd else { return nil }
    (evidence.hasOwnUnit, evidence.factor, scanner) = (true, -1, text)
    return sign * (Double(days) * 86_400 + seconds)
  }

  /// That of ISO 8601, in which `M` is months before the `T` and minutes after it.
  private mutating func period(_ scanner: inout ByteScanner) -> Double? {
    var text = scanner
    let sign: Double = text.take("-") ? -1 : 1
    guard text.take("P") else { return nil }
    var (sum, isClock) = (Double?.none, false)
    while !text.isAtEnd {
      isClock = isClock || text.take("T")
      let lengths: KeyValuePairs<Unicode.Scalar, Double> =
        isClock
        ? ["H": 3_600, "M": 60, "S": 1] : ["Y": 31_536_000, "M": 2_592_000, "W": 604_800, "D": 86_400]
      guard let count = Numeral(taking: &text, usual: .point)?.value,
        let length = lengths.first(where: { text.take($0.key) })?.value
      else { return nil }
      sum = (sum ?? 0) + count * length
    }
    guard let sum else { return nil }
    (evidence.hasOwnUnit, evidence.factor, scanner) = (true, -1, text)
    return sign * sum
  }
}
