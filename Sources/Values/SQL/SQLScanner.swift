/// Finds what each reference in SQL stands for, by where it stands.
package struct SQLScanner {
  package enum Role: Sendable {
    /// It is bound as a parameter.
    case value
    /// It is alone in double quotes, and names a table or a column.
    case name
    /// It is in a comment, and means nothing.
    case comment
    /// It is all of the SQL.
    case whole
  }

  package struct Mistake: Error {
    /// The reference's position among them all.
    package let index: Int
    package let message: String
  }

  /// The statement, or a pair of brackets in it.
  private struct Level {
    /// The word before a parenthesis, or else a square bracket.
    var opener = ""
    /// Whether a list of things to order or group by is going on.
    var isInOrdering = false
  }

  /// Stands for a reference. SQL cannot hold it.
  private static let mark: UInt8 = 0
  private static let beforeNames: Set = ["from", "join", "into", "update", "table", "set", "as", "."]
  private static let functionsWithFrom: Set = ["extract", "substring", "trim", "overlay"]
  private static let afterOrdering: Set = [
    "limit", "offset", "fetch", "having", "window", "for", "select", "rows", "range", "groups", ";",
  ]
  private static let afterOrderingTerm = afterOrdering.union([
    "", ",", ")", "asc", "desc", "nulls", "collate", "order",
  ])

  private let references: [Reference]
  /// All but the blank ones.
  private var tokens: [SQLToken] = []
  private var levels = [Level()]
  private var roles: [Role] = []

  /// One for each reference, in order.
  package static func roles(in template: Template) throws(Mistake) -> [Role] {
    let pieces = template.parts.map { part -> [UInt8] in
      if case .text(let text) = part { text.utf8.map { $0 == mark ? UInt8(ascii: "?") : $0 } } else { [mark] }
    }
    let all = SQLToken.all(in: pieces.joined())
    var scanner = SQLScanner(references: template.references, tokens: all.filter { !$0.isBlank })
    var position = 0
    for token in all {
      if token.kind == .comment { scanner.roles += token.bytes.filter { $0 == mark }.map { _ in .comment } }
      guard !token.isBlank else { continue }
      try scanner.take(at: position)
      position += 1
    }
    if let index = scanner.roles.firstIndex(of: .value),
      let own = scanner.tokens.first(where: { $0.kind == .parameter })
    {
      throw Mistake(index: index, message: "\(own.spelling) has no value; write a reference in its place")
    }
    return scanner.roles
  }

  private mutating func take(at position: Int) throws(Mistake) {
    let token = tokens[position]
    guard !token.bytes.contains(Self.mark) else { return roles.append(try role(at: position)) }
    switch token.spelling {
    case "(": levels.append(Level(opener: spelling(at: position - 1)))
    case "[": levels.append(Level(opener: "["))
    case ")", "]": if levels.count > 1 { levels.removeLast() }
    case "by": levels[levels.count - 1].isInOrdering = true
    case let word where Self.afterOrdering.contains(word): levels[levels.count - 1].isInOrdering = false
    default: break
    }
  }

  private func role(at position: Int) throws(Mistake) -> Role {
    let (token, reference) = (tokens[position], references[roles.count])
    func mistake(_ message: String) -> Mistake {
      Mistake(index: roles.count, message: "\(reference) \(message)")
    }
    if reference.path.isList, token.kind == .quotedName || tokens.count == 1 {
      throw mistake("stands for several values, so it belongs in a list, as in 'id in (\(reference))'")
    }
    switch token.kind {
    case .string:
      throw mistake(
        "cannot stand inside an SQL string; it is bound as a value, so drop the quotes, "
          + "or join it on as in '%' || \(reference)")
    case .quotedName:
      // SQLite reads square brackets as quotes, and PostgreSQL reads escapes in `U&"…"`.
      let quote = UInt8(ascii: "\"")
      guard token.bytes == [quote, Self.mark, quote], !levels.contains(where: { $0.opener == "[" }),
        [spelling(at: position - 2), spelling(at: position - 1)] != ["u", "&"]
      else { throw mistake("can be a name only as a whole, alone in plain double quotes") }
      return .name
    default:
      if tokens.allSatisfy({ $0 == token || $0.spelling == ";" }), references.count == 1 { return .whole }
      if touchesWord(at: position) {
        throw mistake("is bound as a value, so it cannot be a part of a word; join texts with ||")
      }
      if isPlaceOfName(at: position) {
        throw mistake("would be bound as a value, where SQL needs a name; write \"\(reference)\"")
      }
      if spelling(at: position - 1) == "interval" {
        throw mistake("cannot be bound after 'interval'; write cast(\(reference) as interval)")
      }
      return .value
    }
  }

  private func touchesWord(at position: Int) -> Bool {
    let own = tokens[position].bytes
    return tokens[max(position - 1, 0)...].prefix(3).contains { other in
      (other.bytes.endIndex == own.startIndex || other.bytes.startIndex == own.endIndex)
        && (other.kind != .symbol || ["$", "\0"].contains(other.spelling))
    }
  }

  private func isPlaceOfName(at position: Int) -> Bool {
    let (before, after) = (spelling(at: position - 1), spelling(at: position + 1))
    let level = levels[levels.count - 1]
    if before == "from",
      spelling(at: position - 2) == "distinct" || Self.functionsWithFrom.contains(level.opener)
    {
      return false
    }
    // Both databases would take a value there, and order by nothing.
    let isOrderingTerm =
      level.isInOrdering && ["by", ","].contains(before) && Self.afterOrderingTerm.contains(after)
    return isOrderingTerm || Self.beforeNames.contains(before) || after == "." || after == "("
  }

  private func spelling(at position: Int) -> String {
    tokens.indices.contains(position) ? tokens[position].spelling : ""
  }
}
