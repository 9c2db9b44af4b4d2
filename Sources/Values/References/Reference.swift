/// `${FEATURE.PATH}` or `${FEATURE.PATH:-default}` in a config: a value in a feature's view state.
package struct Reference: Hashable, Sendable {
  package private(set) var path: StatePath
  /// What stands in for a value that is absent or empty.
  package var fallback: String?
  /// Present if it is to an input of an included file, and not to a feature.
  package var given: Given?

  package init(_ path: StatePath) { self.path = path }

  /// Reads one from the start of `text`, and leaves what follows it. Returns `nil` if none starts there.
  package init?(taking text: inout Substring) throws(FacetError) {
    guard text.hasPrefix("${") else { return nil }
    var rest = text.dropFirst(2)
    do {
      guard let path = try StatePath(taking: &rest) else { return nil }
      self.path = path
    } catch {
      throw Self.malformed(text, error.message)
    }
    given = Given(taking: &rest, after: path)
    let tail = rest.prefix { $0 != "}" }
    guard tail.endIndex < rest.endIndex else { throw Self.malformed(text, "it is never closed") }
    guard tail.isEmpty || tail.hasPrefix(":-") else {
      throw Self.malformed(text, #"a name with other characters is written like ["Use%"]"#)
    }
    guard !tail.contains("${") else { throw Self.malformed(text, "its default cannot hold '${'") }
    fallback = tail.isEmpty ? nil : String(tail.dropFirst(2))
    text = rest[tail.endIndex...].dropFirst()
  }

  /// The feature that is named, if a text starts as a reference does, be the rest well formed or not.
  package static func feature(at text: Substring) -> String? {
    guard text.hasPrefix("${"), case let name = text.dropFirst(2).prefix(while: \.isInName) else {
      return nil
    }
    return !name.isEmpty && text[name.endIndex...].first == "." ? String(name) : nil
  }

  /// Its value in a state, as text. A list or a mapping is JSON.
  package func text(in state: Value) -> String? {
    let value = path.value(in: state)
    let text = value.map { $0.string ?? $0.double.flatMap(Int.init(exactly:)).map(String.init) ?? $0.json }
    return (value?.int.map(String.init) ?? text).flatMap { $0.isEmpty ? fallback ?? $0 : $0 } ?? fallback
  }

  /// Its value in a state, if that is a number or a truth value, or a `null` that a record has as a member.
  package func scalar(in state: Value) -> Value? {
    switch path.value(in: state) {
    case nil: fallback == nil && (given != nil || path.isNullMember(in: state)) ? Value.null : nil
    case .string?, .array?, .object?: nil
    case let value?: value
    }
  }

  /// One reference for each element of its list, or itself if it has no `[]`.
  package func items(in state: Value) -> [Reference] {
    path.items(in: state).map { path in
      var item = self
      item.path = path
      return item
    }
  }

  /// It with `self` standing for a feature.
  package func owned(by feature: String) -> Reference {
    var reference = self
    reference.path = path.owned(by: feature)
    return reference
  }

  /// It with another path.
  package func leading(to feature: String, _ steps: [StatePath.Step]) -> Reference {
    var reference = self
    reference.path = StatePath(feature: feature, steps: steps)
    return reference
  }

  /// What to say of a secret that stands among a program's arguments, which any user of the machine can read.
  package var warningAgainstArguments: String {
    "\(self) is secret, and 'ps' would show it among a program's arguments; in a line for the shell, "
      + "pass it as in 'NAME=\(self) program' or 'printf %s \(self) | program'"
  }

  private static func malformed(_ text: Substring, _ cause: String) -> FacetError {
    let typed = text.firstIndex(of: "}").map { text[...$0] } ?? text
    return FacetError(.invalid, "\(String(typed).quoted) is no reference: \(cause)")
  }
}

extension Reference: CustomStringConvertible {
  package var description: String { "${\(path)\(given?.description ?? fallback.map { ":-" + $0 } ?? "")}" }
}
