/// Finds the references in a line for the shell: those `${…}` that `sh` itself would refuse.
///
/// It follows quotes, comments, substitutions and here-documents. A mistake of its own could only miss a
/// reference or misplace one, as a value never enters the line as text.
package struct ShellScanner {
  private enum Nesting: Equatable {
    /// The line itself, or commands up to this closing character.
    case commands(until: Character?)
    case doubleQuotes
    case hereDocument(until: String)
    /// Inside `${…}`, where bash may do arithmetic.
    case parameter
    case arithmetic(depth: Int)
  }

  /// How far one simple command has come.
  private struct Command {
    var word = ""
    var name: String?
    var isRedirecting = false

    var isInName: Bool { name == nil && !isRedirecting && !isAssignment }
    private var isAssignment: Bool {
      word.dropFirst().drop { $0.isLetter || $0.isNumber || $0 == "_" }.first == "="
    }

    var passesWordOn: Bool { !isRedirecting && name.map { !ShellScanner.builtIns.contains($0) } == true }

    mutating func endWord() {
      guard !word.isEmpty else { return }
      if isInName, !ShellScanner.prefixes.contains(word) { name = word }
      (word, isRedirecting) = ("", false)
    }
  }

  /// Words after which a program's name is still to come.
  private static let prefixes: Set = [
    "if", "then", "else", "elif", "do", "while", "until", "!", "{", "time", "exec", "command",
  ]

  /// What every `sh` does itself, without starting a program.
  private static let builtIns: Set = [
    "printf", "echo", "test", "[", "true", "false", ":", "export", "local", "readonly", "read", "set", "case",
    "for",
  ]

  private let isFeature: (String) -> Bool
  private var rest: Substring
  private var text = ""
  private var parts: [Template.Part] = []
  private var passedOn: [Reference] = []
  private var nesting: [Nesting] = [.commands(until: nil)]
  private var commands = [Command()]
  private var pendingDocuments: [(delimiter: String, isQuoted: Bool)] = []

  /// `${a-b.c}` is also the shell's own way to give `a` a default, so it counts only if `a-b` `isFeature`.
  package static func template(of line: String, isFeature: @escaping (String) -> Bool) throws(FacetError)
    -> Template
  {
    var scanner = ShellScanner(isFeature: isFeature, rest: line[...])
    while !scanner.rest.isEmpty { try scanner.advance() }
    var template = Template(scanner.parts + [.text(scanner.text)], in: .shell)
    template.passedOn = scanner.passedOn
    return template
  }

  private var command: Command {
    get { commands[commands.count - 1] }
    set { commands[commands.count - 1] = newValue }
  }

  private mutating func advance() throws(FacetError) {
    let current = nesting[nesting.count - 1]
    if case .hereDocument(let delimiter) = current, text.last == "\n", isAtLine(delimiter) {
      nesting.removeLast()
      copy(lineLength)
      return try beginDocuments()
    }
    if try takeReference() || takeExpansion(in: current) { return }
    switch (current, rest.first) {
    case (.commands(let closer), _): try advanceInCommands(until: closer)
    case (.doubleQuotes, "\""), (.parameter, "}"), (.arithmetic(depth: 1), ")"), (.arithmetic(depth: 1), "]"):
      nesting.removeLast()
      copy(1)
    case (.arithmetic(let depth), let character?) where "([])".contains(character):
      nesting[nesting.count - 1] = .arithmetic(depth: depth + ("([".contains(character) ? 1 : -1))
      copy(1)
    default: copy(1)
    }
  }

  private mutating func takeReference() throws(FacetError) -> Bool {
    guard rest.hasPrefix("${") else { return false }
    let name = rest.dropFirst(2).prefix { $0 != "." && $0 != "}" }
    guard !name.contains("-") || isFeature(String(name)), let reference = try Reference(taking: &rest) else {
      return false
    }
    let isCounted = nesting.contains { if case .arithmetic = $0 { true } else { false } }
    let problem: String? =
      if isCounted || command.name == "let" {
        "in arithmetic, where the shell would run it as code"
      } else if command.name == "[[" {
        "in [[ … ]], which may do arithmetic; use [ … ]"
      } else if nesting.contains(.parameter) {
        "inside another ${…}"
      } else if command.isInName, !isInDocument {
        "as the name of a program"
      } else {
        nil
      }
    if let problem { throw FacetError(.invalid, "\(reference) cannot stand \(problem)") }
    if reference.path.isList { try standApart(reference) }
    parts += [.text(exchange(&text, with: "")), .reference(reference)]
    if commands.contains(where: \.passesWordOn) { passedOn.append(reference) }
    if !isInDocument { command.word += "$" }
    return true
  }

  /// A list is a word for each element, in quotes or not. Text that touched it would reach only one of them.
  private mutating func standApart(_ list: Reference) throws(FacetError) {
    func endsWord(_ next: Character?) -> Bool {
      next.map { $0.isWhitespace || ";&|)`<>".contains($0) } ?? true
    }
    if nesting.last == .doubleQuotes, command.word == "\"", text.last == "\"", rest.first == "\"" {
      (_, _, _, command.word) = (nesting.removeLast(), text.removeLast(), rest.removeFirst(), "")
    }
    let isApart =
      if case .commands = nesting.last {
        command.word.isEmpty && !command.isRedirecting && endsWord(rest.first)
      } else {
        text.last?.isWhitespace == true
      }
    guard !isApart else { return }
    throw FacetError(
      .invalid,
      "\(list) is a word for each value, so it must stand alone; to add text to each, write the command as a list"
    )
  }

  private var isInDocument: Bool { if case .hereDocument = nesting.last { true } else { false } }

  /// Takes the start of what works alike in and out of double quotes.
  private mutating func takeExpansion(in current: Nesting) -> Bool {
    let opening: (length: Int, nesting: Nesting?)
    if rest.hasPrefix("$${") {
      rest.removeFirst()
      opening = (2, .parameter)
    } else if rest.first == "\\" || rest.hasPrefix("$$") {
      opening = (2, nil)
    } else if rest.hasPrefix("$((") {
      opening = (3, .arithmetic(depth: 2))
    } else if rest.hasPrefix("$[") {
      opening = (2, .arithmetic(depth: 1))
    } else if rest.hasPrefix("$(") {
      opening = (2, .commands(until: ")"))
    } else if rest.hasPrefix("${") {
      opening = (2, .parameter)
    } else if rest.first == "`", current != .commands(until: "`") {
      opening = (1, .commands(until: "`"))
    } else {
      return false
    }
    if !isInDocument, !rest.hasPrefix("\\\n") { command.word += "$" }
    copy(opening.length)
    opening.nesting.map { enter($0) }
    return true
  }

  private mutating func advanceInCommands(until closer: Character?) throws(FacetError) {
    guard let character = rest.first else { return }
    switch character {
    case closer:
      (_, _) = (nesting.removeLast(), commands.removeLast())
    case "'":
      command.word += "'"
      return try copyUnexpanded(
        rest.dropFirst().prefix { $0 != "'" }.count + 2, in: "single quotes; use double ones")
    case "\"":
      command.word += "\""
      enter(.doubleQuotes)
    case "#" where command.word.isEmpty: return try copyUnexpanded(lineLength - 1, in: nil)
    case "(" where rest.hasPrefix("(("): enter(.arithmetic(depth: 1))
    case "(":
      command = Command()
      enter(.commands(until: ")"))
    case "<" where rest.hasPrefix("<<"): return try takeDocumentDelimiter()
    case "<", ">":
      // A number just before it names a descriptor.
      if command.word.allSatisfy(\.isNumber) { command.word = "" }
      command.endWord()
      command.isRedirecting = true
    case "&" where command.isRedirecting, "|" where command.isRedirecting: break
    case "\n":
      command = Command()
      copy(1)
      return try beginDocuments()
    case ";", "&", "|", ")": command = Command()
    case " ", "\t": command.endWord()
    default: command.word.append(character)
    }
    copy(1)
  }

  private mutating func enter(_ inner: Nesting) {
    nesting.append(inner)
    if case .commands = inner { commands.append(Command()) }
  }

  private mutating func takeDocumentDelimiter() throws(FacetError) {
    command.endWord()
    // Three are bash's here-string, which is a word like any other.
    command.isRedirecting = rest.hasPrefix("<<<")
    guard !command.isRedirecting else { return copy(3) }
    copy(rest.prefix { "<- \t".contains($0) }.count)
    let word = rest.prefix { !$0.isWhitespace && !";&|<>()".contains($0) }
    let delimiter = word.filter { !#"'"\"#.contains($0) }
    pendingDocuments.append((String(delimiter), delimiter != word))
    try copyUnexpanded(word.count, in: nil)
  }

  /// Passes over quoted here-documents, up to one in which the shell expands.
  private mutating func beginDocuments() throws(FacetError) {
    while !pendingDocuments.isEmpty {
      let (delimiter, isQuoted) = pendingDocuments.removeFirst()
      guard isQuoted else { return enter(.hereDocument(until: delimiter)) }
      while !rest.isEmpty, !isAtLine(delimiter) {
        try copyUnexpanded(lineLength, in: "a here-document whose delimiter is quoted; take the quotes away")
      }
      copy(lineLength)
    }
  }

  private func isAtLine(_ delimiter: String) -> Bool {
    rest.prefix { $0 != "\n" }.drop { $0 == "\t" } == delimiter
  }

  private var lineLength: Int { rest.prefix { $0 != "\n" }.count + 1 }

  /// Copies text in which the shell expands nothing, so that a reference there would reach the program as typed.
  /// With no `place`, it reaches none.
  private mutating func copyUnexpanded(_ count: Int, in place: String?) throws(FacetError) {
    let end = rest.prefix(count).endIndex
    while rest.startIndex < end {
      if rest.hasPrefix("$${") {
        rest.removeFirst()
      } else if let place, text.last != "\\", Reference.feature(at: rest).map(isFeature) == true,
        let reference = try Reference(taking: &rest)
      {
        throw FacetError(
          .invalid, "\(reference) has no value in \(place), or write '$${' for the text itself")
      }
      copy(1)
    }
  }

  private mutating func copy(_ count: Int) {
    text += rest.prefix(count)
    rest = rest.dropFirst(count)
  }
}
