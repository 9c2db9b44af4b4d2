import FacetKernel

/// What libyaml refused, and the same in words that say what to type instead.
enum SyntaxFailure {
  case unreadable(problem: String, offset: Int, source: Source)
  case malformed(problem: String, at: Location, context: (text: String, start: Location)?)

  var diagnostic: Diagnostic {
    switch self {
    case .unreadable(let problem, let offset, let source):
      Self.explainBytes(problem, at: offset, in: source)
    case .malformed(let problem, let location, let context):
      Self.explainCharacter(problem, at: location, start: context?.start)
        ?? Self.explainStructure(problem, at: location, context: context)
    }
  }

  private static func explainBytes(_ problem: String, at offset: Int, in source: Source) -> Diagnostic {
    guard !problem.hasPrefix("control characters") else {
      let location = source.location(ofByte: offset)
      let code = String(0x10000 + (location.textAfter.unicodeScalars.first?.value ?? 0), radix: 16)
      let escape = "\"\\u\(code.dropFirst())\""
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
  private static func explainCharacter(_ problem: String, at location: Location, start: Location?)
    -> Diagnostic?
  {
    let (before, after) = (location.textBefore, location.textAfter)
    if after.first == "\t" || problem.contains("tab character") {
      return Diagnostic("YAML does not allow a tab here; indent with spaces", at: location)
    }
    if before.last == "$", after.first == "{" {
      let reference = "$" + after.prefix { $0 != "}" }.prefix(60) + "}"
      return Diagnostic(
        "inside {…} or […], a value with \(reference) needs quotes: write \"\(reference)\"",
        at: location.advanced(by: -1))
    }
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
    let advice =
      "YAML gives '\(symbol)' a meaning of its own here; for the text, use quotes, as in \"\(symbol)\""
    return Diagnostic(advice, at: place)
  }

  private static func explainStructure(
    _ problem: String, at location: Location, context: (text: String, start: Location)?
  ) -> Diagnostic {
    let start = context?.start ?? location
    let startsLine = location.textBefore.allSatisfy(\.isWhitespace)
    if context?.text.contains("quoted scalar") == true {
      return Diagnostic("this quote is never closed", at: start)
    }
    if problem.hasPrefix("could not find expected ':'") {
      return Diagnostic("expected 'key: value', with a space after the colon", at: start)
    }
    if problem.hasPrefix("did not find expected ','"), let closer = problem.dropLast().last {
      let opened = "the bracket at \(start.line):\(start.column)"
      return Diagnostic(
        "expected ',' or '\(closer)' for \(opened); quote text that has brackets", at: location)
    }
    if problem.hasPrefix("mapping values are not allowed") {
      let advice =
        location.textBefore.contains(": ")
        ? "a value that holds ': ' or ends in ':' needs quotes"
        : "this key continues the value above it; check its indentation, and the colon and space on that line"
      return Diagnostic(advice, at: location)
    }
    if context?.text.hasPrefix("while parsing a block") == true {
      let advice =
        startsLine
        ? "this line does not fit the block that starts at \(start.line):\(start.column); check its indentation"
        : "unexpected text after the end of a value; put the whole value in quotes"
      return Diagnostic(advice, at: location)
    }
    return Diagnostic(problem + (context.map { " \($0.text)" } ?? ""), at: location)
  }
}
