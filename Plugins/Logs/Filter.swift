import FacetRecords
import FacetUI

/// What the user has typed to find lines by. It travels as that text.
struct Filter: Sendable {
  /// No screen is wide enough to show more matches of one line.
  private static let highlightLimit = 200

  let text: String
  /// Why it is no regular expression.
  private(set) var mistake: String?
  /// At most one of these is present.
  private(set) var literal: TextSearch?
  private(set) var expression: RegularExpression?

  /// Letter case matters only if it has a capital.
  init(_ text: String = "", isRegex: Bool = false) {
    self.text = text
    guard isRegex, !text.isEmpty else {
      literal = text.isEmpty ? nil : TextSearch(text)
      return
    }
    // The capital of `\S` is no letter to look for.
    let letters = zip(" " + text, text).compactMap { $0 == "\\" ? nil : $1 }
    do { expression = try RegularExpression(text, ignoresCase: TextSearch.ignoresCase(letters)) } catch {
      mistake = error.message
    }
  }

  var isEmpty: Bool { text.isEmpty }

  /// Whether every line that it admits is one that the other does.
  func narrows(_ other: Filter) -> Bool { other.literal.flatMap { literal?.narrows($0) } ?? false }

  func highlight(in line: Text) -> Text {
    guard !isEmpty else { return line }
    let plain = line.plainText
    return Self.mark(matches(in: plain)[...], in: line, covering: 0..<plain.utf8.count)
  }

  /// It divides the line at the middle match, since each slice has to walk the spans before it.
  private static func mark(_ matches: ArraySlice<Range<Int>>, in part: Text, covering range: Range<Int>)
    -> Text
  {
    guard !matches.isEmpty else { return part }
    let middle = matches.startIndex + matches.count / 2
    let match = matches[middle]
    func slice(_ piece: Range<Int>) -> Text {
      part.slice(utf8: piece.lowerBound - range.lowerBound..<piece.upperBound - range.lowerBound)
    }
    let (before, after) = (range.lowerBound..<match.lowerBound, match.upperBound..<range.upperBound)
    return mark(matches[..<middle], in: slice(before), covering: before)
      + Text(slice(match).plainText).color(.warning).bold().underline()
      + mark(matches[(middle + 1)...], in: slice(after), covering: after)
  }

  private func matches(in line: String) -> [Range<Int>] {
    if let literal {
      return literal.matches(in: line, limit: Self.highlightLimit).map { $0..<$0 + text.utf8.count }
    }
    var found: [Range<Int>] = []
    while found.count < Self.highlightLimit,
      let match = try? expression?.firstMatch(in: line, from: found.last?.upperBound ?? 0), !match.isEmpty
    {
      found.append(match)
    }
    return found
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
