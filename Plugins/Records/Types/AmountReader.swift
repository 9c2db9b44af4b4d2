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
    /// Whether the type was given, and not found from the cells.
    var isDeclared = false
    /// Whether `5m ago` is below zero, as it is beside `3h left`.
    var countsPastBack = false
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
    /// That of the last cell's unit. It is 0 for a bare number, and -1 for a length of time in several units.
    var factor = 0.0
    /// The hash of what followed the last cell's number, if that is no known unit.
    var strangeUnit: UInt64?
    /// Whether a length of time has been one that is still to come.
    var hasFuture = false
  }

  private static let multiples = ["thousand": 1e3, "million": 1e6, "mio": 1e6, "billion": 1e9, "bn": 1e9]
  /// They are sizes, unless a column is declared to hold numbers.
  private static let letters = ["k": 1e3, "K": 1e3, "M": 1e6, "B": 1e9, "G": 1e9, "T": 1e12]

  let type: ColumnType
  var conventions: Conventions
  var evidence = Evidence()
  var times: TimeReader

  /// By the hash of their symbols. There is a `nil` for each that is no unit.
  private var units: [UInt64: (factor: Double, type: ColumnType)?] = [:]
  let bareFactor: Double?

  init(_ type: ColumnType, _ conventions: Conventions) {
    (self.type, self.conventions) = (type, conventions)
    times = TimeReader(order: conventions.dates, now: conventions.now)
    times.takesNumbers = conventions.isDeclared
    bareFactor = conventions.bareUnit?.type == type ? conventions.bareUnit?.factor : nil
  }

  /// It is `nil` if the cell does not fit the type, or could be read in two ways.
  mutating func amount(of cell: Bytes) -> Double? {
    var text = ByteScanner(cell)
    text.skipBlanks()
    (evidence.doubtfulMark, evidence.factor, evidence.strangeUnit) = (nil, 0, nil)
    switch type {
    case .number, .percent, .bytes, .duration:
      // A bound, as in `<1ms`, is just to that side of its number.
      let side: Double = text.take("<") ? -1 : text.take(">") ? 1 : 0
      if side != 0 { text.skipBlanks() }
      let amount = type == .duration ? duration(&text) : quantity(&text)
      return side == 0 ? amount : amount.map { $0 + side * abs($0) * 1e-12 }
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
    evidence.factor = unit?.factor ?? (type == .percent && (isPercentage || whole != nil) ? 1 : 0)
    switch type {
    case .percent:
      evidence.hasOwnUnit = evidence.hasOwnUnit || isPercentage
      if let whole, !isPercentage { return whole > 0 ? 100 * value * (unit?.factor ?? 1) / whole : nil }
      return symbol.isEmpty ? value : nil
    case _ where isPercentage: return nil
    case .bytes where symbol.isEmpty: return value * (bareFactor ?? 1)
    default:
      if let unit { return unit.type == type ? value * unit.factor : nil }
      if !symbol.isEmpty {
        // `1 file` is like `2 files`.
        let isPlural = symbol.count > 2 && symbol.last == UInt8(ascii: "s")
        evidence.strangeUnit = ByteHash.of(symbol.part(0..<symbol.count - (isPlural ? 1 : 0)))
      }
      return type == .number ? value : nil
    }
  }

  /// The denominator of a fraction.
  private mutating func total(_ text: inout ByteScanner) -> Double? {
    text.skipBlanks()
    return number(&text).map { $0 * (unit(text.takeWord())?.factor ?? 1) }
  }

  @inline(__always)
  mutating func number(_ text: inout ByteScanner) -> Double? {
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

  mutating func unit(_ symbol: Bytes) -> (factor: Double, type: ColumnType)? {
    guard !symbol.isEmpty, symbol.count <= 12 else { return nil }
    let hash = ByteHash.of(symbol)
    if let known = units[hash] { return known }
    let text = String(decoding: symbol, as: UTF8.self)
    let multiple =
      Self.multiples[text.lowercased()]
      ?? (type == .number && conventions.isDeclared ? Self.letters[text] : nil)
    let unit =
      multiple.map { ($0, ColumnType.number) }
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
