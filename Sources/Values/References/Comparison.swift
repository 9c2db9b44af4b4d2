/// What a flow's `holds` or an action's `when` says, as in `counter.count < 3` or `count(todo.items) != 0`.
package struct Comparison: Hashable, Sendable {
  package enum Side: Hashable, Sendable {
    case literal(Value)
    case path(StatePath)
    case count(StatePath)

    package var path: StatePath? {
      switch self {
      case .literal: nil
      case .path(let path), .count(let path): path
      }
    }

    /// What it stands for, given the state that its path leads into.
    package func value(in state: Value) throws(FacetError) -> Value {
      switch self {
      case .literal(let value): return value
      case .path(let path): return path.value(in: state) ?? .null
      case .count(let path):
        let value = path.value(in: state) ?? .null
        guard let count = value.isNull ? 0 : value.array?.count ?? value.object?.count ?? value.string?.count
        else { throw FacetError(.invalid, "\(path) is \(value.summary), which cannot be counted") }
        return .int(count)
      }
    }
  }

  /// The longer spellings come first, as they are tried in order.
  package enum Relation: String, CaseIterable, Sendable {
    case equal = "=="
    case unequal = "!="
    case atMost = "<="
    case atLeast = ">="
    case less = "<"
    case greater = ">"
  }

  package let text: String
  package let left: Side
  package let relation: Relation
  package let right: Side

  package init(parsing text: String) throws(FacetError) {
    var rest = text[...]
    left = try rest.takeSide()
    guard let relation = Relation.allCases.first(where: { rest.hasPrefix($0.rawValue) }) else {
      throw rest.mistake(expecting: "one of ==, !=, <, <=, > and >=")
    }
    rest.removeFirst(relation.rawValue.count)
    right = try rest.takeSide()
    guard rest.isEmpty else { throw rest.mistake(expecting: "the end, as a check makes one comparison") }
    (self.text, self.relation) = (text, relation)
  }

  /// It with others in place of its ``paths``.
  package func replacingPaths(with others: [StatePath]) -> Comparison {
    var rest = others[...]
    func replaced(_ side: Side) -> Side {
      switch side {
      case .literal: side
      case .path(let path): .path(rest.popFirst() ?? path)
      case .count(let path): .count(rest.popFirst() ?? path)
      }
    }
    return Comparison(replaced(left), relation, replaced(right))
  }

  package init(_ left: Side, _ relation: Relation, _ right: Side) {
    (self.left, self.relation, self.right) = (left, relation, right)
    text = "\(left) \(relation.rawValue) \(right)"
  }

  package var paths: [StatePath] { [left, right].compactMap(\.path) }

  /// Whether it is true of two values. Nothing is in order with `null`. Throws if their types differ.
  package func holds(_ left: Value, _ right: Value) throws(FacetError) -> Bool {
    let isEquality = relation == .equal || relation == .unequal
    if left.isNull || right.isNull { return isEquality && (left == right) == (relation == .equal) }
    if let left = left.int, let right = right.int { return relation.holds(left, right) }
    if let left = left.double, let right = right.double { return relation.holds(left, right) }
    switch (left, right) {
    case (.string(let left), .string(let right)): return relation.holds(left, right)
    case (.bool, .bool) where isEquality, (.array, .array) where isEquality,
      (.object, .object) where isEquality:
      return (left == right) == (relation == .equal)
    default:
      throw FacetError(
        .invalid, "\(relation.rawValue.quoted) cannot compare \(left.summary) with \(right.summary)")
    }
  }
}

extension Comparison.Side: CustomStringConvertible {
  package var description: String {
    switch self {
    case .literal(let value): value.json
    case .path(let path): "\(path)"
    case .count(let path): "count(\(path))"
    }
  }
}

extension Comparison.Relation {
  fileprivate func holds<Compared: Comparable>(_ left: Compared, _ right: Compared) -> Bool {
    switch self {
    case .equal: left == right
    case .unequal: left != right
    case .atMost: left <= right
    case .atLeast: left >= right
    case .less: left < right
    case .greater: left > right
    }
  }
}

extension Substring {
  /// Also takes the spaces around it.
  fileprivate mutating func takeSide() throws(FacetError) -> Comparison.Side {
    skipSpaces()
    defer { skipSpaces() }
    if first == "\"" || first == "'" { return .literal(try takeQuoted()) }
    let word = prefix { !$0.isWhitespace && !"=!<>".contains($0) }
    if let value = try? Value(json: String(word)), value.array == nil, value.object == nil {
      self = self[word.endIndex...]
      return .literal(value)
    }
    guard hasPrefix("count(") else {
      if let path = try StatePath(taking: &self) { return .path(path) }
      throw mistake(expecting: "a path such as counter.count, count(PATH), a number, a bool or a quoted text")
    }
    removeFirst("count(".count)
    skipSpaces()
    guard let path = try StatePath(taking: &self) else {
      throw mistake(expecting: "a path such as todo.items")
    }
    skipSpaces()
    guard first == ")" else { throw mistake(expecting: "')'") }
    removeFirst()
    return .count(path)
  }

  /// In double quotes, text has JSON's escapes. In single quotes it has none.
  private mutating func takeQuoted() throws(FacetError) -> Value {
    for end in indices.dropFirst() where self[end] == first {
      let inside = Value.string(String(self[..<end].dropFirst()))
      guard let text = first == "'" ? inside : try? Value(json: String(self[...end])) else { continue }
      self = self[end...].dropFirst()
      return text
    }
    throw FacetError(.invalid, "the quoted text \(String(self).quoted) has no end, or a bad escape")
  }

  private mutating func skipSpaces() { self = drop(while: \.isWhitespace) }

  fileprivate func mistake(expecting expected: String) -> FacetError {
    FacetError(.invalid, "expected \(expected), found \(isEmpty ? "nothing" : String(self).quoted)")
  }
}
