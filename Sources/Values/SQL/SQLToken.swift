/// A piece of SQL, as far as SQLite and PostgreSQL agree on what the pieces are.
package struct SQLToken: Equatable {
  package enum Kind {
    case space, comment
    /// A keyword, a bare name or a number.
    case word
    /// In single quotes or dollar quotes.
    case string
    /// In double quotes or backticks.
    case quotedName
    /// `$1`
    case parameter
    case symbol
  }

  package let kind: Kind
  package let bytes: ArraySlice<UInt8>

  /// In lower case, to be compared with keywords and symbols.
  package var spelling: String { String(decoding: bytes, as: UTF8.self).lowercased() }
  package var isBlank: Bool { kind == .space || kind == .comment }

  /// Divides a text, and loses none of it. A quote or a comment that is never closed runs to the end.
  package static func all(in text: some Sequence<UInt8>) -> [SQLToken] {
    var (rest, tokens) = (Array(text)[...], [SQLToken]())
    while !rest.isEmpty {
      let (kind, end) = next(in: rest)
      tokens.append(SQLToken(kind: kind, bytes: rest[..<end]))
      rest = rest[end...]
    }
    return tokens
  }

  private static func next(in text: ArraySlice<UInt8>) -> (kind: Kind, end: Int) {
    let tail = text.dropFirst()
    switch Unicode.Scalar(text[text.startIndex]) {
    case " ", "\t"..."\r": return (.space, tail.startIndex)
    case "-" where text.starts(with: "--".utf8): return (.comment, text.prefix { $0 != 10 }.endIndex)
    case "/" where text.starts(with: "/*".utf8): return (.comment, endOfComment(in: text))
    case "'": return (.string, endOfQuote(in: text))
    case "e" where tail.starts(with: "'".utf8), "E" where tail.starts(with: "'".utf8):
      return (.string, endOfQuote(in: tail, hasEscapes: true))
    case "\"", "`": return (.quotedName, endOfQuote(in: text))
    case "$":
      let digits = tail.prefix { (48...57).contains($0) }
      guard digits.isEmpty else { return (.parameter, digits.endIndex) }
      let name = tail.prefix(while: isInWord)
      guard text[name.endIndex...].starts(with: "$".utf8) else { return (.symbol, tail.startIndex) }
      let (tag, body) = (text[...name.endIndex], text[(name.endIndex + 1)...])
      return (.string, body.firstRange(of: tag)?.upperBound ?? text.endIndex)
    case _ where text.first.map(isInWord) == true:
      return (.word, text.prefix { isInWord($0) || $0 == UInt8(ascii: "$") }.endIndex)
    default: return (.symbol, tail.startIndex)
    }
  }

  private static func isInWord(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "a"..."z", "A"..."Z", "0"..."9", "_", "\u{80}"...: true
    default: false
    }
  }

  private static func endOfQuote(in text: ArraySlice<UInt8>, hasEscapes: Bool = false) -> Int {
    var rest = text.dropFirst()
    while let byte = rest.popFirst() {
      if byte == text.first, rest.first != byte { break }
      if byte == text.first || hasEscapes && byte == UInt8(ascii: "\\") { rest = rest.dropFirst() }
    }
    return rest.startIndex
  }

  /// Comments nest, as they do in PostgreSQL.
  private static func endOfComment(in text: ArraySlice<UInt8>) -> Int {
    var (rest, depth) = (text, 0)
    repeat {
      let change = rest.starts(with: "/*".utf8) ? 1 : rest.starts(with: "*/".utf8) ? -1 : 0
      (rest, depth) = (rest.dropFirst(change == 0 ? 1 : 2), depth + change)
    } while depth > 0 && !rest.isEmpty
    return rest.startIndex
  }
}
