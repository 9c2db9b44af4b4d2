import FacetValues

/// What libyaml refused, and the same in words that say what to type instead.
enum SyntaxFailure {
  case unreadable(problem: String, offset: Int, source: SourceFile)
  case malformed(problem: String, at: TextLocation, context: (text: String, start: TextLocation)?)

  var diagnostic: Diagnostic {
    switch self {
    case .unreadable(let problem, let offset, let source):
      Self.explainBytes(problem, at: offset, in: source)
    case .malformed(let problem, let location, let context):
      Self.explainCharacter(problem, at: location, start: context?.start)
        ?? Self.explainStructure(problem, at: location, context: context)
    }
  }

  private static func explainBytes(_ problem: String, at offset: Int, in source: SourceFile) -> Diagnostic {
    if let wide = SourceFile.wideEncoding(of: source.bytes),
      (try? source.bytes.decodedText(encoding: wide)) == nil
    {
      return Diagnostic(
        "the file starts as \(wide.prefix(6)), but is damaged or cut short; save it again, as UTF-8",
        at: source.start)
    }
    guard !problem.hasPrefix("control characters") else {
      let location = source.location(ofByte: offset)
      let code = location.textAfter.unicodeScalars.first?.value ?? 0
      let escape = "\"\\u\(code.hex(digits: 4))\""
      return Diagnostic(
        "a control character cannot be typed as it is; remove it, or write \(escape)", at: location)
    }
    // libyaml notices a bad sequence at its first wrong continuation, rather than at its start.
    let isInside = problem.hasPrefix("invalid trailing")
    let start = isInside ? source.bytes[..<offset].lastIndex { !UTF8.isContinuation($0) } ?? 0 : offset
    let byte = String(source.bytes.dropFirst(start).first ?? 0, radix: 16, uppercase: true)
    return Diagnostic(
      "the byte 0x\(byte) is not UTF-8, and may be Windows-1252 or Latin-1; save the file as UTF-8",
      at: source.location(ofByte: start))
  }

  /// The mistakes that one character causes.
  private static func explainCharacter(_ problem: String, at location: TextLocation, start: TextLocation?)
    -> Diagnostic?
  {
    let (before, after) = (location.textBefore, location.textAfter)
    if after.first == "\t" || problem.contains("tab character") {
      return Diagnostic("YAML does not allow a tab here; indent with spaces", at: location)
    }
    if after.hasPrefix("```") {
      return Diagnostic("this is a fence from Markdown; remove it, and the one that closes it", at: location)
    }
    // After a lone '?' in a list, libyaml skips the next token, and fails only later.
    if problem.hasSuffix("']'"), let start, case let list = start.textAfter,
      let mark = ["[?,", "[?]", " ?,", " ?]", ",?,", ",?]"].compactMap(list.firstRange).first
    {
      return quote("?", at: start.advanced(by: list[..<mark.lowerBound].unicodeScalars.count + 1))
    }
    for line in [location.line, location.lineAbove()?.number ?? 0] {
      let text = location.source.line(line)
      guard
        let space = text.firstRange(of: ":\u{A0}")
          ?? (text.first == "\u{A0}" ? text.firstRange(of: "\u{A0}") : nil)
      else { continue }
      let place = TextLocation(
        source: location.source, line: line, column: text[..<space.upperBound].unicodeScalars.count)
      return Diagnostic("this is a no-break space, as a web page has; type a plain one", at: place)
    }
    if before.last == "$", after.first == "{" {
      let reference = "$" + after.prefix { $0 != "}" }.prefix(60) + "}"
      return Diagnostic(
        "inside {…} or […], a value with \(reference) needs quotes: write \"\(reference)\"",
        at: location.advanced(by: -1))
    }
    if problem == "found unexpected ':'" { return explainColon(at: location) }
    if problem.contains("escape") || problem.contains("hexdecimal") {
      return Diagnostic(
        "\(problem); a backslash is special in double quotes, so double it or use single quotes", at: location
      )
    }
    let isIndicator =
      ["block sequence entries", "mapping keys", "cannot start any token", "node content"]
      .contains { problem.contains($0) }
    let isAfterIndicator = [
      "alphabetic or numeric", "comment or line break", "tag URI", "whitespace or line",
    ]
    .contains { problem.contains($0) }
    guard let place = isIndicator ? location : isAfterIndicator ? start : nil,
      let symbol = place.textAfter.first, "-?*&!|>@`%,]}".contains(symbol)
    else { return nil }
    return quote(symbol, at: place)
  }

  /// In brackets, libyaml refuses a colon that is followed at once by `,`, `?` or a bracket.
  private static func explainColon(at location: TextLocation) -> Diagnostic {
    let before = location.textBefore
    let word = String(before.reversed().prefix { !"{[,".contains($0) }.reversed().drop(while: \.isWhitespace))
    let next = location.textAfter.dropFirst().prefix(1)
    let advice =
      word.contains(": ") || next == "?"
      ? "a value with ':\(next)' needs quotes"
      : "a key's colon needs a space after it: write \((word + ": " + next).quoted)"
    return Diagnostic("inside {…} or […], \(advice)", at: location)
  }

  private static func quote(_ symbol: Character, at location: TextLocation) -> Diagnostic {
    Diagnostic(
      "YAML gives '\(symbol)' a meaning of its own here; for the text, use quotes, as in \"\(symbol)\"",
      at: location)
  }
}
