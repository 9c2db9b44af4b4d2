/// A word that is a number with what belongs to it, such as `42`, `87%`, `3/10`, `1.2G` or `-1.5°C`.
struct Quantity: Equatable, Sendable {
  /// It is `nil` if a comma could either group thousands or start a fraction.
  let value: Double?
  /// The end of its scale, if it says: 100 for a percentage, and the denominator of a fraction.
  let total: Double?
  /// As it was written.
  let text: String
  /// What follows the number.
  let suffix: String
  let mark: DecimalMark?

  /// Reads a whole word. A time, a date, a version or an address is refused rather than misread.
  init?(_ word: Substring) { self.init(word, usual: nil) }

  init?(_ word: Substring, usual: DecimalMark?) {
    guard let (number, rest) = Numeral.start(of: word, usual: usual) else { return nil }
    let slash = rest.firstIndex(of: "/") ?? rest.endIndex
    let denominator = Numeral.start(of: rest[slash...].dropFirst(), usual: usual)
    let suffix = denominator == nil ? rest : rest[..<slash]
    guard !(suffix + (denominator?.rest ?? "")).contains(where: \.isNumber) else { return nil }
    if let denominator, let whole = denominator.number.value {
      total = ScaledUnit(suffix).flatMap { ScaledUnit(denominator.rest)?.convert(whole, to: $0) } ?? whole
    } else {
      total = suffix.first == "%" ? 100 : nil
    }
    value = denominator != nil && total == nil ? nil : number.value
    (text, mark, self.suffix) = (String(word), number.mark, String(suffix))
  }

  /// Why it has no value, if it has none.
  var problem: String? { value == nil ? Self.doubt(about: text, at: .comma) : nil }

  static func doubt(about text: String, at mark: DecimalMark) -> String {
    "the \(mark == .comma ? "comma" : "point") in “\(text)” could mark thousands or a fraction; set 'decimal'"
  }
}
