import FacetPatterns
import FacetUI

/// What the user has typed to find lines by. It travels as that text.
struct Filter: Sendable {
  private enum Pattern {
    case none
    case literal(Literal)
    case expression(RegularExpression)
  }

  /// No screen is wide enough to show more matches of one line.
  private static let highlightLimit = 200

  let text: String
  /// Why it is no regular expression.
  private(set) var mistake: String?
  private var pattern = Pattern.none

  /// Letter case matters only if it has a capital.
  init(_ text: String = "", isRegex: Bool = false) {
    self.text = text
    guard isRegex, !text.isEmpty else {
      pattern = Literal(text).map(Pattern.literal) ?? .none
      return
    }
    // The capital of `\S` is no letter to look for.
    let hasCapital = zip(" " + text, text).contains { $0 != "\\" && $1.isUppercase }
    do { pattern = .expression(try RegularExpression(text, ignoresCase: !hasCapital)) } catch {
      mistake = error.message
    }
  }

  var isEmpty: Bool { text.isEmpty }

  /// Throws if a regular expression takes too many steps.
  func occurs(in line: ArraySlice<UInt8>) throws(FacetError) -> Bool {
    switch pattern {
    case .none: false
    case .literal(let literal): literal.occurs(in: line)
    case .expression(let expression):
      try expression.firstMatch(in: String(decoding: line, as: UTF8.self)) != nil
    }
  }

  /// What counts is what the user sees: "31m" is not in a red line, and a colour may change inside a word.
  func occurs(inShown line: ArraySlice<UInt8>) throws(FacetError) -> Bool {
    try occurs(in: ArraySlice(String(strippingANSI: line).utf8))
  }

  func highlight(in line: Text) -> Text {
    guard !isEmpty else { return line }
    let plain = line.plainText
    var (result, end) = (Text(""), 0)
    for _ in 0..<Self.highlightLimit {
      guard let match = firstMatch(in: plain, from: end), !match.isEmpty else { break }
      let found = Text(line.slice(utf8: match).plainText).color(.warning).bold().underline()
      result = result + line.slice(utf8: end..<match.lowerBound) + found
      end = match.upperBound
    }
    return result + line.slice(utf8: end..<plain.utf8.count)
  }

  private func firstMatch(in text: String, from offset: Int) -> Range<Int>? {
    switch pattern {
    case .none: nil
    case .literal(let literal): literal.firstMatch(in: text, from: offset)
    case .expression(let expression): try? expression.firstMatch(in: text, from: offset)
    }
  }
}

extension Filter: Codable, Equatable {
  init(from decoder: any Decoder) throws { self.init(try decoder.singleValueContainer().decode(String.self)) }

  func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    try container.encode(text)
  }

  static func == (left: Filter, right: Filter) -> Bool { left.text == right.text }
}
