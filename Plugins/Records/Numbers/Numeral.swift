/// The character that divides a number from its fraction. The other of the two groups thousands.
enum DecimalMark: String, Decodable, Sendable {
  case point = "."
  case comma = ","
}

/// A number as any country writes it: `-1.5e3`, `1,234,567`, `0,435`, `1.234,5`, `-€ 5` or `$2B`.
struct Numeral {
  private static let lengthLimit = 40
  private static let powers = (0...22).map { Double("1e\($0)") ?? 0 }

  /// It is `nil` if a comma could be either mark, as in `1,234`.
  private(set) var value: Double?
  /// The mark that its spelling shows, if it does.
  private(set) var mark: DecimalMark?
  /// The mark in it that could be either.
  private(set) var doubtfulMark: DecimalMark?
  /// Whether it is digits alone.
  private(set) var isWhole = false

  /// - Parameters:
  ///   - scanner: It is left after the number, if there is one.
  ///   - usual: The mark of the numbers around it, which settles a doubt.
  init?(taking scanner: inout ByteScanner, usual: DecimalMark? = nil) {
    var text = scanner
    var (isNegative, isMoney) = (false, false)
    if !text.peek().isDigit {
      isNegative = text.takeMinus()
      isMoney = text.takeCurrency()
      if isMoney { isNegative = isNegative || text.takeMinus() }
    }
    let start = text.offset
    var digits = Digits()
    let firstLength = digits.take(from: &text)
    // Four groups between points are an address, and a group of thousands never starts with a zero.
    var canGroup = (1...3).contains(firstLength) && text.bytes[start] != UInt8(ascii: "0")
    var (markCount, earlierMark, lastMark, lastLength) = (0, UInt8(0), UInt8(0), 0)
    while let mark = text.takeMark(canGroup: canGroup) {
      if markCount > 0 {
        canGroup = canGroup && lastLength == 3 && (markCount == 1 || lastMark == earlierMark)
        earlierMark = lastMark
      }
      (markCount, lastMark, lastLength) = (markCount + 1, mark, digits.take(from: &text))
    }
    let written: DecimalMark? =
      lastMark == UInt8(ascii: ".") ? .point : lastMark == UInt8(ascii: ",") ? .comma : nil
    guard firstLength > 0 || markCount == 1 && written == .point, text.offset - start <= Self.lengthLimit
    else { return nil }
    let end = text.offset

    let mayBeFraction = written != nil && (markCount == 1 || canGroup && earlierMark != lastMark)
    let mayBeWhole =
      markCount == 0
      || canGroup && lastLength == 3 && (markCount == 1 || earlierMark == lastMark)
        && !(markCount == 3 && written == .point)
    guard mayBeFraction || mayBeWhole else { return nil }
    var isFraction = mayBeFraction
    let exponent = text.takeExponent() + (isMoney ? text.takeMultiple() : 0)
    if mayBeFraction, mayBeWhole {
      doubtfulMark = written
      // Programs write `1.234` for a fraction far more often than for thousands.
      guard let chosen = usual ?? (written == .point ? .point : nil) else {
        scanner = text
        return
      }
      isFraction = chosen == written
    } else if let written {
      mark = isFraction == (written == .point) ? .point : .comma
    }
    isWhole = markCount == 0 && exponent == 0
    let power = exponent - (isFraction ? lastLength : 0)
    let size: Double
    if digits.count <= 15, abs(power) < Self.powers.count {
      // Both are exact, so the result is as near as a full conversion's.
      let whole = Double(digits.value)
      size = power == 0 ? whole : power < 0 ? whole / Self.powers[-power] : whole * Self.powers[power]
    } else {
      let all = String(decoding: text.bytes[start..<end].filter(\.isDigit), as: UTF8.self)
      guard let number = Double("\(all)e\(power)"), number.isFinite else { return nil }
      size = number
    }
    (value, scanner) = (isNegative ? -size : size, text)
  }

  /// The number at the start of a word, and what follows it.
  static func start(of word: Substring, usual: DecimalMark? = nil) -> (number: Numeral, rest: Substring)? {
    word.withBytes { bytes in
      var scanner = ByteScanner(bytes)
      return Numeral(taking: &scanner, usual: usual).map {
        ($0, Substring(word.utf8.dropFirst(scanner.offset)))
      }
    }
  }

  private struct Digits {
    var value: UInt64 = 0
    var count = 0

    @inline(__always)
    mutating func take(from text: inout ByteScanner) -> Int {
      let start = text.offset
      while text.peek().isDigit {
        value = value &* 10 &+ UInt64(text.peek() - 48)
        text.offset += 1
      }
      count += text.offset - start
      return text.offset - start
    }
  }
}

extension Character {
  var isDigit: Bool { isASCII && isWholeNumber }
}

extension ByteScanner {
  fileprivate mutating func takeMinus() -> Bool { !take("+") && (take("-") || take(text: "−")) }

  /// A sign such as `$` or `€`, and a space after it.
  fileprivate mutating func takeCurrency() -> Bool {
    guard peek() == UInt8(ascii: "$") || peek() >= 0x80,
      let sign = String(decoding: rest.prefix(4), as: UTF8.self).unicodeScalars.first,
      sign.properties.generalCategory == .currencySymbol
    else { return false }
    offset += UTF8.width(sign)
    _ = take(" ") || take(text: "\u{A0}")
    return true
  }

  /// The power of ten of a letter after a sum of money, which is no size.
  fileprivate mutating func takeMultiple() -> Int {
    guard !peek(1).isLetter, let index = Array("kmbt".utf8).firstIndex(of: peek().lowercased) else {
      return 0
    }
    offset += 1
    return 3 * (index + 1)
  }

  /// A mark that digits follow. Apostrophes and spaces, which only ever group thousands, are all given as a space.
  @inline(__always)
  fileprivate mutating func takeMark(canGroup: Bool) -> UInt8? {
    var text = self
    var mark = peek()
    if !text.take("."), !text.take(",") {
      guard canGroup, mark == .space || mark == UInt8(ascii: "'") || mark >= 0x80,
        text.take(" ") || text.take("'") || text.take(text: "’") || text.take(text: "\u{A0}")
          || text.take(text: "\u{202F}") || text.take(text: "\u{2009}"),
        text.peek(1).isDigit, text.peek(2).isDigit, !text.peek(3).isDigit
      else { return nil }
      mark = .space
    }
    guard text.peek().isDigit else { return nil }
    self = text
    return mark
  }

  @inline(__always)
  fileprivate mutating func takeExponent() -> Int {
    guard peek().lowercased == UInt8(ascii: "e") else { return 0 }
    var text = self
    text.offset += 1
    let isNegative = !text.take("+") && text.take("-")
    guard let exponent = text.takeInteger()?.value else { return 0 }
    self = text
    return isNegative ? -exponent : exponent
  }
}
