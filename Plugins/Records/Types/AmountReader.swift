/// Reads the amounts of a column's cells: bytes, seconds, percent, seconds since 1970, or the number itself.
struct AmountReader {
  /// What a config, or a file's separator, says of cells that could be read in two ways.
  struct Conventions: Sendable {
    var decimal: DecimalMark?
    /// The mark that the file's separator speaks for.
    var likelyDecimal: DecimalMark?
    var dates: DateOrder?
    /// The unit of a number that has none.
    var bareUnit: ScaledUnit?
    /// The present, for a date that has no year.
    var now = Date(timeIntervalSince1970: 0)
  }

  /// What the cells so far have shown.
  struct Evidence {
    var hasPoint = false
    var hasComma = false
    var hasWholeNumber = false
    /// Whether a cell has had a unit that only this type has.
    var hasOwnUnit = false
    /// A mark that could be either, in the last cell.
    var doubtfulMark: DecimalMark?
  }

  private static let multiples = ["thousand": 1e3, "million": 1e6, "mio": 1e6, "billion": 1e9, "bn": 1e9]

  let type: ColumnType
  var conventions: Conventions
  var evidence = Evidence()
  var times: TimeReader

  /// By the hash of their symbols. There is a `nil` for each that is no unit.
  private var units: [UInt64: (factor: Double, type: ColumnType)?] = [:]
  private let bareFactor: Double?

  init(_ type: ColumnType, _ conventions: Conventions) {
    (self.type, self.conventions) = (type, conventions)
    times = TimeReader(order: conventions.dates, now: conventions.now)
    bareFactor = conventions.bareUnit?.type == type ? conventions.bareUnit?.factor : nil
  }

  /// It is `nil` if the cell does not fit the type, or could be read in two ways.
  mutating func amount(of cell: Bytes) -> Double? {
    var text = ByteScanner(cell)
    text.skipBlanks()
    evidence.doubtfulMark = nil
    switch type {
    case .number, .percent, .bytes: return quantity(&text)
    case .duration: return duration(&text)
    case .time: return times.seconds(&text)
    case .text, .version, .address: return nil
    }
  }

  private mutating func quantity(_ text: inout ByteScanner) -> Double? {
    // Accountants put a loss in brackets, or its sign after it.
    let isBracketed = text.take("(")
    guard var value = number(&text) else { return nil }
    let hasMinusAfter = text.rest.count == 1 && text.take("-")
    if isBracketed || hasMinusAfter { value = -value }
    if text.isAtEnd { return isBracketed ? nil : value * (bareFactor ?? 1) }
    text.skipBlanks()
    let isPercentage = text.take("%")
    let symbol = text.takeWord()
    let unit = unit(symbol)
    if isBracketed, !text.take(")") { return nil }
    var remark = text
    remark.skipBlanks()
    let whole = remark.take("/") ? total(&remark) : nil
    if whole != nil { remark.skipBlanks() }
    guard remark.peek() == UInt8(ascii: "(") || !remark.rest.contains(where: \.isDigit) else { return nil }
    switch type {
    case .percent:
      evidence.hasOwnUnit = evidence.hasOwnUnit || isPercentage
      if let whole, !isPercentage { return whole > 0 ? 100 * value * (unit?.factor ?? 1) / whole : nil }
      return symbol.isEmpty ? value : nil
    case _ where isPercentage: return nil
    case .bytes where symbol.isEmpty: return value * (bareFactor ?? 1)
    default: return unit.map { $0.type == type ? value * $0.factor : nil } ?? (type == .number ? value : nil)
    }
  }

  /// The denominator of a fraction.
  private mutating func total(_ text: inout ByteScanner) -> Double? {
    text.skipBlanks()
    return number(&text).map { $0 * (unit(text.takeWord())?.factor ?? 1) }
  }

  /// As in `1.5s`, `2d3h`, `1min 3s`, `About an hour ago` or `2-04:00:00`.
  private mutating func duration(_ text: inout ByteScanner) -> Double? {
    if let seconds = clock(&text) { return seconds }
    _ = text.take(text: "up ")
    _ = text.take(text: "about ") || text.take(text: "less than ")
    var sum: Double?
    while let count = text.take(text: "a ") || text.take(text: "an ") ? 1 : number(&text) {
      text.skipBlanks()
      if sum == nil, text.isAtEnd { return bareFactor.map { count * $0 } ?? (count == 0 ? 0 : nil) }
      guard let unit = unit(text.takeWord()), unit.type == .duration else { return nil }
      sum = (sum ?? 0) + (sum ?? 0 < 0 ? -count : count) * unit.factor
      _ = text.take(",")
      text.skipBlanks()
      if let seconds = clock(&text) { return sum.map { $0 + seconds } }
    }
    _ = text.take(text: "ago")
    text.skipBlanks()
    return text.isAtEnd || text.peek() == UInt8(ascii: "(") ? sum : nil
  }

  /// `MM:SS`, `HH:MM:SS` or `D-HH:MM:SS`, as ps writes them, to the end of the cell.
  private mutating func clock(_ scanner: inout ByteScanner) -> Double? {
    var text = scanner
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
    (evidence.hasOwnUnit, scanner) = (true, text)
    return Double(days) * 86_400 + seconds
  }

  @inline(__always)
  private mutating func number(_ text: inout ByteScanner) -> Double? {
    guard let number = Numeral(taking: &text, usual: conventions.decimal) else { return nil }
    if number.isWhole { evidence.hasWholeNumber = true }
    if number.mark == .point {
      evidence.hasPoint = true
    } else if number.mark == .comma {
      evidence.hasComma = true
    }
    guard let doubtful = number.doubtfulMark, conventions.decimal == nil else { return number.value }
    evidence.doubtfulMark = doubtful
    return conventions.likelyDecimal == .comma ? nil : number.value
  }

  private mutating func unit(_ symbol: Bytes) -> (factor: Double, type: ColumnType)? {
    guard !symbol.isEmpty, symbol.count <= 12 else { return nil }
    let hash = ByteHash.of(symbol)
    if let known = units[hash] { return known }
    let text = String(decoding: symbol, as: UTF8.self)
    let unit =
      Self.multiples[text.lowercased()].map { ($0, ColumnType.number) }
      ?? ScaledUnit(text[...], as: type == .percent ? .bytes : type).map { ($0.factor, $0.type) }
    if unit?.1 == type, text != "m" { evidence.hasOwnUnit = true }
    if units.count < 1_000 { units[hash] = .some(unit) }
    return unit
  }
}

extension ByteScanner {
  /// The digits after a point or a comma, as a part of one.
  mutating func takeFraction() -> Double {
    guard peek(1).isDigit, take(".") || take(","), let digits = takeInteger() else { return 0 }
    return (0..<digits.length).reduce(Double(digits.value)) { part, _ in part / 10 }
  }
}
