import FacetKernel

/// One statement of a request. The server takes parameters only with one at a time.
struct PostgresStatement {
  private let tokens: [SQLToken]

  /// Those of a text, less the empty ones.
  static func all(in text: String) -> [PostgresStatement] {
    var depth = 0
    let pieces = SQLToken.all(in: text.utf8).split { token in
      guard token.kind == .symbol else { return false }
      depth += ["(": 1, ")": -1][token.spelling] ?? 0
      return depth <= 0 && token.spelling == ";"
    }
    return pieces.filter { !$0.allSatisfy(\.isBlank) }.map { PostgresStatement(tokens: Array($0)) }
  }

  /// A read-only transaction would allow much else, such as `copy … to` a file, `do`, `lock` and `commit`.
  func checkIsQuery() throws(FacetError) {
    guard !["select", "with", "values", "table", "show", "explain", "("].contains(words[0]) else { return }
    throw FacetError(.denied, "no query starts with \(words[0].quoted); \(FacetError.notReadOnly)")
  }

  var beginsOrEndsTransaction: Bool {
    ["begin", "start", "commit", "end", "abort"].contains(words[0])
      || words[0] == "rollback" && !words.contains("to") || words.starts(with: ["prepare", "transaction"])
  }

  /// It with only the parameters that it uses, numbered anew: the server could not tell the type of any other.
  func bound(to parameters: [Value]) throws(FacetError) -> SQL.Statement {
    var (text, used) = ([UInt8](), [Int]())
    for token in tokens {
      guard token.kind == .parameter else {
        text += token.bytes
        continue
      }
      guard let number = Int(token.spelling.dropFirst()), parameters.indices.contains(number - 1) else {
        throw .unbound(parameter: token.spelling)
      }
      if !used.contains(number) { used.append(number) }
      text += "$\((used.firstIndex(of: number) ?? 0) + 1)".utf8
    }
    return SQL.Statement(String(decoding: text, as: UTF8.self), parameters: used.map { parameters[$0 - 1] })
  }

  /// The first three, of which there is at least one.
  private var words: [String] { tokens.lazy.filter { !$0.isBlank }.prefix(3).map(\.spelling) }
}
