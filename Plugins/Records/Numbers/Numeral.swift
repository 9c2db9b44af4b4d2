/// The character that divides a number from its fraction. The other of the two groups thousands.
enum DecimalMark: Character {
  case point = "."
  case comma = ","
}

/// The number at the start of a word, as any country writes it: `-1.5e3`, `1,234,567`, `0,435` or `1.234,5`.
struct Numeral {
  private static let lengthLimit = 40
  /// These only ever group thousands: apostrophes, and spaces that do not break.
  private static let groupMarks: Set<Character> = ["'", "’", "\u{A0}", "\u{202F}", "\u{2009}"]

  /// It is `nil` if a comma could be either mark, as in `1,234`.
  let value: Double?
  /// The mark that its spelling shows, if it does.
  let mark: DecimalMark?
  /// What follows it in the word.
  let rest: Substring

  /// - Parameters:
  ///   - word: A word.
  ///   - usual: The mark of the numbers around it, which settles a doubt.
  init?(startOf word: Substring, usual: DecimalMark? = nil) {
    let isNegative = word.first == "-" || word.first == "−"
    var rest = word.dropFirst(isNegative || word.first == "+" ? 1 : 0)
    if rest.first?.isCurrencySymbol == true { rest.removeFirst() }
    var groups = [rest.takeDigits()]
    var marks: [Character] = []
    while let mark = rest.first, rest.dropFirst().first?.isDigit == true,
      DecimalMark(rawValue: mark) != nil || Self.groupMarks.contains(mark)
    {
      marks.append(rest.removeFirst())
      groups.append(rest.takeDigits())
    }
    guard !groups[0].isEmpty || marks == ["."], word[..<rest.startIndex].count <= Self.lengthLimit else {
      return nil
    }
    let exponent = rest.takeExponent()
    self.rest = rest

    let readings = [DecimalMark.point, .comma].compactMap { mark in
      Self.digits(groups, marks, decimal: mark).flatMap { Double($0 + exponent) }.map {
        (mark, isNegative ? -$0 : $0)
      }
    }
    guard let first = readings.first, first.1.isFinite else { return nil }
    if readings.allSatisfy({ $0.1 == first.1 }) {
      (value, mark) = (first.1, readings.count == 1 ? first.0 : nil)
    } else {
      // Programs write `1.234` for a fraction far more often than for thousands.
      let chosen = usual ?? (marks == ["."] ? .point : nil)
      (value, mark) = (readings.first { $0.0 == chosen }?.1, nil)
    }
  }

  /// The digits with a plain point, if the marks make sense with this decimal mark.
  private static func digits(_ groups: [Substring], _ marks: [Character], decimal: DecimalMark) -> String? {
    let hasFraction = marks.last == decimal.rawValue
    let (whole, grouping) = (groups.dropLast(hasFraction ? 1 : 0), marks.dropLast(hasFraction ? 1 : 0))
    if let mark = grouping.first {
      // Four groups between points are an address.
      guard mark != decimal.rawValue, grouping.allSatisfy({ $0 == mark }), (1...3).contains(whole[0].count),
        whole[0].first != "0", whole.dropFirst().allSatisfy({ $0.count == 3 }), marks != [".", ".", "."]
      else { return nil }
    }
    return whole.joined() + (hasFraction ? ".\(groups[groups.count - 1])" : "")
  }
}

extension Character {
  var isDigit: Bool { isASCII && isWholeNumber }
}

extension Substring {
  fileprivate mutating func takeDigits() -> Substring {
    let digits = prefix(while: \.isDigit)
    self = self[digits.endIndex...]
    return digits
  }

  fileprivate mutating func takeExponent() -> Substring {
    guard first == "e" || first == "E" else { return "" }
    var rest = dropFirst()
    if rest.first == "+" || rest.first == "-" { rest.removeFirst() }
    guard !rest.takeDigits().isEmpty else { return "" }
    defer { self = rest }
    return self[..<rest.startIndex]
  }
}
