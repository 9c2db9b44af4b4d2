import FacetScreen

/// The text that can be seen in the page, as `flows/reading.js` gives it.
///
/// How wide a gap is means nothing there, so any run of spaces is one, in the page and in a text that is looked for.
struct PageText: ScreenReading {
  private struct Reading: Decodable {
    struct Word: Decodable {
      let text: String
      let isAfterGap: Bool
      /// Its index among the looks.
      let look: Int
      let left, right, middle: Double
    }

    let words: [Word]
    let looks: [Look]
    /// Each is the indices of its words. A pane's rows follow one another.
    let rows: [[Int]]
    /// The texts that take several rows, each as one line.
    let wrapped: [[Int]]
  }

  private struct Look: Decodable {
    let styles: [String]
    /// Every name by which a flow could call its colour, the plainest first.
    let colors: [String]
  }

  /// One character. A space has no look, and no place.
  private typealias Letter = (character: Character, look: Look?, place: [Int])

  let rows: [String]
  private let lines: [(text: String, letters: [Letter])]

  init(_ value: Value) throws(FacetError) {
    let reading: Reading = try value.decoded()
    lines = (reading.rows + reading.wrapped).map { indices in
      let letters = indices.enumerated().flatMap { position, index -> [Letter] in
        let word = reading.words[index]
        let width = (word.right - word.left) / Double(max(word.text.count, 1))
        let letters = word.text.enumerated().map { offset, character -> Letter in
          (
            character, reading.looks[word.look],
            [Int(word.left + width * (Double(offset) + 0.4)), Int(word.middle)]
          )
        }
        return (position > 0 && word.isAfterGap ? [(" ", nil, [])] : []) + letters
      }
      return (String(letters.map(\.character)), letters)
    }
    rows = lines.prefix(reading.rows.count).map(\.text)
  }

  func firstMatch(of matcher: ScreenMatcher) -> String? {
    switch matcher {
    case .text(let text) where text.contains("\n"):
      let wanted = text.split(separator: "\n").map(Self.words).filter { !$0.isEmpty }.joined(separator: "\n")
      return rows.joined(separator: "\n").contains(wanted) ? text : nil
    case .text(let text): return occurrences(of: text).isEmpty ? nil : text
    case .styled(let text, let wanted, let color):
      let looks = occurrences(of: text).map { Self.look(of: $0, besides: color) }
      return looks.contains { $0.attributes.contains(wanted) && $0.otherColor == nil } ? text : nil
    case .regex(let regex, _):
      let texts = [rows.joined(separator: "\n")] + lines.dropFirst(rows.count).map(\.text)
      return texts.lazy.compactMap { text in text.firstRange(of: regex).map { String(text[$0]) } }.first
    }
  }

  func look(of text: String, besides wanted: ScreenColor?) -> TextLook? {
    occurrences(of: text).first.map { Self.look(of: $0, besides: wanted) }
  }

  /// The pixels of the first character of the first place where a text shows.
  func place(of text: String) -> [Int]? { occurrences(of: text).first?.first { $0.look != nil }?.place }

  private func occurrences(of text: String) -> [ArraySlice<Letter>] {
    let words = Self.words(of: text[...])
    // A space at either end asks for the edge of a word, as the edge of a row is too.
    let wanted = Array(
      (text.first == " " ? " " : "") + words + (text.last == " " && !words.isEmpty ? " " : ""))
    return lines.filter { $0.text.contains(words) || words.isEmpty }.flatMap { line in
      let letters = [(" ", nil, [])] + line.letters + [(" ", nil, [])]
      return letters.map(\.character).ranges(of: wanted).map { letters[$0] }
    }
  }

  private static func words(of text: Substring) -> String {
    text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  private static func look(of letters: ArraySlice<Letter>, besides wanted: ScreenColor?) -> TextLook {
    let looks = letters.compactMap(\.look)
    let styles = Style.Attributes.names.filter { name, _ in looks.allSatisfy { $0.styles.contains(name) } }
    let other = wanted.flatMap { wanted in looks.first { !$0.colors.contains(wanted.description) } }
    return (Style.Attributes(styles.map(\.value)), other?.colors.first)
  }
}
