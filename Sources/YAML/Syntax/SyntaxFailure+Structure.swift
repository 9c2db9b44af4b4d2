import FacetValues

// The mistakes that span lines: indentation, and what is left open.
extension SyntaxFailure {
  static func explainStructure(
    _ problem: String, at location: TextLocation, context: (text: String, start: TextLocation)?
  ) -> Diagnostic {
    let start = context?.start ?? location
    let startsLine = location.textBefore.allSatisfy(\.isWhitespace)
    if context?.text.contains("quoted scalar") == true {
      return Diagnostic("this quote is never closed", at: start)
    }
    if problem.hasPrefix("could not find expected ':'") {
      return Diagnostic("expected 'key: value', with a space after the colon", at: start)
    }
    if context?.text.contains("flow") == true, let (line, text) = location.lineAbove(), startsLine,
      text.count(where: "[{".contains) > text.prefix(while: { $0 != "#" }).count(where: "]}".contains),
      text.contains("#") || location.textAfter.isEmpty
    {
      let cause = text.contains("#") ? ", as '#' starts a comment; text with a '#' needs quotes" : ""
      let end = TextLocation(
        source: location.source, line: line, column: text.unicodeScalars.prefix { $0 != "#" }.count + 1)
      return Diagnostic("a bracket on this line is never closed\(cause)", at: end)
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
      let advice = "unexpected text after the end of a value; put the whole value in quotes"
      return Diagnostic(
        startsLine ? explainIndentation(at: location, blockStart: start) : advice, at: location)
    }
    return Diagnostic(problem + (context.map { " \($0.text)" } ?? ""), at: location)
  }

  private static func explainIndentation(at location: TextLocation, blockStart: TextLocation) -> String {
    func key(in text: some StringProtocol) -> String { String(text.prefix { $0 != ":" }).quoted }
    let above = location.lineAbove()?.text ?? ""
    let indent = above.prefix { $0 == " " || $0 == "-" }.count
    let choices = [
      (key(in: above.dropFirst(indent)), indent + 1), (key(in: blockStart.textAfter), blockStart.column),
    ]
    .filter { $1 != location.column }.map { "\($0) (column \($1))" }
    let advice =
      choices.isEmpty
      ? "check its '- '"
      : "line it up with " + (choices.first == choices.last ? choices[0] : choices.joined(separator: " or "))
    return "\(key(in: location.textAfter)) does not fit at this indentation; \(advice)"
  }
}
