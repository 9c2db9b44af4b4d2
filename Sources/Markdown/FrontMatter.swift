/// The YAML between two lines of dashes at the top of a document, which Markdown would take for a heading.
struct FrontMatter {
  let yaml: String
  /// The rest of the document.
  let body: String

  init?(in text: String) {
    guard text.utf8.starts(with: "---".utf8) else { return nil }
    let lines = text.split(maxSplits: 1_000, omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    func isFence(_ line: Substring, _ fences: String...) -> Bool {
      fences.contains(String(line.prefix(3))) && line.dropFirst(3).allSatisfy(\.isWhitespace)
    }
    // A document may also start with a rule. Then a blank line follows, or no line has a key.
    guard isFence(lines[0], "---"),
      let end = lines.dropFirst().firstIndex(where: { isFence($0, "---", "...") }),
      !lines[1].isEmpty, lines[1..<end].contains(where: { $0.prefix { !$0.isWhitespace }.last == ":" })
    else { return nil }
    yaml = lines[1..<end].map { $0 + "\n" }.joined()
    body = String(text[lines[end].endIndex...])
  }
}
