import FacetValues

/// A value in a document, to be read as whatever type is expected there.
///
/// A reader that finds something else reports the mistake and returns `nil`. The caller goes on to the next
/// field, so that one run shows all of a file's mistakes.
package final class Field {
  package let node: YAMLNode
  /// Its key, or its position in a list.
  package let name: String
  /// Where its key is, or else where it is itself.
  package let keyLocation: TextLocation
  let parent: Field?
  package let reading: ReadingContext
  /// Where `${NAME}` is looked up. Without one, text is taken as typed.
  let expander: Expander?

  private init(
    _ node: YAMLNode, name: String, at key: TextLocation, in parent: Field?, _ reading: ReadingContext,
    _ expander: Expander?
  ) {
    self.node = node
    self.name = name
    self.parent = parent
    self.reading = reading
    self.expander = expander
    keyLocation = key
  }

  convenience init(root: YAMLNode, reading: ReadingContext) {
    self.init(root, name: "", at: root.location, in: nil, reading, nil)
  }

  package func child(_ node: YAMLNode, name: String, at key: TextLocation) -> Field {
    Field(node, name: name, at: key, in: self, reading, expander)
  }

  package func expanding(with expander: Expander?) -> Field {
    Field(node, name: name, at: keyLocation, in: parent, reading, expander)
  }

  /// The same place, with something else written there.
  package func replacingNode(with node: YAMLNode) -> Field {
    Field(node, name: name, at: keyLocation, in: parent, reading, expander)
  }

  package var position: SourcePosition { node.location.position }
  /// Whether it is empty, `null` or `~`.
  package var isNull: Bool { node.isNull }
  package var isScalar: Bool { node.text != nil }
  package var isList: Bool { if case .sequence = node.content { true } else { false } }
  package var isMapping: Bool { if case .mapping = node.content { true } else { false } }

  /// What a message calls it: `'step'`, `item 2 of 'steps'`.
  package var subject: String {
    guard let parent else { return "the file" }
    return parent.isList ? "item \((Int(name) ?? 0) + 1) of \(parent.subject)" : name.quoted
  }

  /// The names that lead to it from the root.
  package var path: [String] { parent.map { $0.path + [name] } ?? [] }

  func isInside(_ other: Field) -> Bool { parent.map { $0 === other || $0.isInside(other) } ?? false }

  // MARK: Reporting

  package func report(_ message: @autoclosure () -> String) {
    reading.report(Diagnostic(message(), at: node.location))
  }

  package func reportAtKey(_ message: @autoclosure () -> String) {
    reading.report(Diagnostic(message(), at: keyLocation))
  }

  /// Reports mistakes in another file that this field led to.
  package func report(_ diagnostics: Diagnostics) {
    for diagnostic in diagnostics.all { reading.report(diagnostic) }
  }

  /// Reports a key that has no meaning here. The message gains where the key belongs, or a near match.
  package func reportUnknown(_ message: String, candidates: [String]) {
    reading.reportUnknownKey(self, message, candidates: candidates)
  }

  /// Reports a mistake and returns `nil`, for the `else` of a `guard`.
  package func reject<Result>(_ message: @autoclosure () -> String) -> Result? {
    report(message())
    return nil
  }

  /// Rejects it with `'step' must be <expected>, not <what it is><advice>`.
  package func reject<Result>(expecting expected: String, advice: String = "") -> Result? {
    guard !node.isEmpty else {
      let quotes = "; '#' starts a comment, so text that begins with it needs quotes"
      reportAtKey("\(subject) has no value; it must be \(expected)\(isFollowedByComment ? quotes : "")")
      return nil
    }
    // The text as typed, so that no message shows a value from the environment.
    let found = node.text?.quoted ?? (isList ? "a list" : "a mapping")
    return reject("\(subject) must be \(expected), not \(found)\(advice)")
  }

  private var isFollowedByComment: Bool { node.location.textAfter.first { !$0.isWhitespace } == "#" }
}

extension [String] {
  /// Finds a name as typed, or else in another letter case.
  package func index(ofName name: String) -> Int? {
    if let index = firstIndex(of: name) { return index }
    let lowercased = name.lowercased()
    return firstIndex { $0.lowercased() == lowercased }
  }
}
