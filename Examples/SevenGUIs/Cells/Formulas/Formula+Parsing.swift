extension Formula {
  /// Reads what was typed. After `=` comes a number, a cell, or a function of those and of ranges.
  init(parsing text: String) {
    guard text.first == "=" else {
      self = .constant(Double(text).flatMap { $0.isFinite ? .number($0) : nil } ?? .text(text))
      return
    }
    var parser = Parser(rest: text.dropFirst())
    let formula = parser.expression(depth: 0)
    self = (parser.rest.allSatisfy(\.isWhitespace) ? formula : nil) ?? .constant(.failure(.syntax))
  }
}

private struct Parser {
  /// Deeper calls are refused, so that no text can overflow the stack.
  private static let depthLimit = 32

  var rest: Substring

  mutating func expression(depth: Int) -> Formula? {
    let name = word()
    if take("(") { return arguments(depth: depth + 1).map { .call(name.lowercased(), $0) } }
    if let address = Address(name) {
      return take(":") ? Address(word()).map { .range(address, $0) } : .reference(address)
    }
    return Double(name).flatMap { $0.isFinite ? .constant(.number($0)) : nil }
  }

  private mutating func arguments(depth: Int) -> [Formula]? {
    guard depth <= Self.depthLimit else { return nil }
    var arguments: [Formula] = []
    while !take(")") {
      guard arguments.isEmpty || take(","), let argument = expression(depth: depth) else { return nil }
      arguments.append(argument)
    }
    return arguments
  }

  private mutating func word() -> String {
    rest = rest.drop(while: \.isWhitespace)
    let word = rest.prefix { !$0.isWhitespace && !"(),:".contains($0) }
    rest = rest[word.endIndex...]
    return String(word)
  }

  private mutating func take(_ symbol: Character) -> Bool {
    rest = rest.drop(while: \.isWhitespace)
    guard rest.first == symbol else { return false }
    rest.removeFirst()
    return true
  }
}
