import FacetUI

/// A number in a line of output, such as `42`, `disk: 87%`, `3/10 tests` or `-1.5°C`.
struct Reading: Equatable {
  /// The words before the number, or else those after it.
  var label = ""
  var value: Double
  /// The end of its scale, if it says: 100 for a percentage, and the denominator of a fraction.
  var total: Double?
  /// The number as it was written, with its unit.
  var text: String

  /// The first number of each line that has one.
  static func lines(of output: String) -> [Reading] {
    String(strippingANSI: output.utf8).split(separator: "\n").compactMap { line in
      let words = line.split(whereSeparator: \.isWhitespace)
      for (position, word) in words.enumerated() {
        guard var reading = Reading(word) else { continue }
        reading.label = (position > 0 ? words[..<position] : words[1...]).joined(separator: " ")
        if reading.label.last == ":" { reading.label.removeLast() }
        return reading
      }
      return nil
    }
  }

  /// Every number, between spaces or commas.
  static func series(in output: String) -> [Double] {
    String(strippingANSI: output.utf8).split { $0.isWhitespace || $0 == "," }.compactMap {
      Reading($0)?.value
    }
  }
}

extension Reading {
  /// Reads a word that starts with a number. A time, a date or `1,5` is refused rather than misread.
  private init?(_ word: Substring) {
    guard let (value, rest) = Self.number(startOf: word) else { return nil }
    let denominator = rest.first == "/" ? Self.number(startOf: rest.dropFirst()) : nil
    guard !(denominator?.rest ?? rest).contains(where: \.isNumber) else { return nil }
    let text = word.last == "," ? word.dropLast() : word
    self.init(value: value, total: rest.first == "%" ? 100 : denominator?.value, text: String(text))
  }

  private static func number(startOf word: Substring) -> (value: Double, rest: Substring)? {
    var candidate = word.prefix(40).prefix { "0123456789.+-eE".contains($0) }
    while !candidate.isEmpty {
      if let value = Double(candidate) { return value.isFinite ? (value, word[candidate.endIndex...]) : nil }
      candidate.removeLast()
    }
    return nil
  }
}
