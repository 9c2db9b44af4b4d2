import FacetValues

/// A YAML value and where it was written, with aliases and merges already applied.
package struct YAMLNode: Sendable {
  package enum Content: Sendable {
    /// `isPlain` is false where quotes or a tag say that the text is a string, whatever it looks like.
    case scalar(String, isPlain: Bool)
    case sequence([YAMLNode])
    case mapping([Entry])
  }

  package struct Entry: Sendable {
    package var key: String
    package var location: TextLocation
    package var value: YAMLNode
    /// Whether it has no colon and follows a comma, like the end of `{help: Add one, then stop}`.
    var isSeveredText: Bool

    package init(key: String, location: TextLocation, value: YAMLNode, isSeveredText: Bool = false) {
      (self.key, self.location, self.value, self.isSeveredText) = (key, location, value, isSeveredText)
    }
  }

  package var content: Content
  package var location: TextLocation

  package init(content: Content, location: TextLocation) {
    (self.content, self.location) = (content, location)
  }

  /// The data, with each plain scalar typed by the core schema.
  package var value: Value { value(plain: CoreSchema.resolve) }

  /// The same, but a scalar that would be written back in another way, as `1.10` would, stays text.
  package var valueKeepingSpelling: Value {
    value { text in
      let typed = CoreSchema.resolve(text)
      return typed.isNull || typed.json == text ? typed : .string(text)
    }
  }

  private func value(plain: (String) -> Value) -> Value {
    switch content {
    case .scalar(let text, let isPlain): isPlain ? plain(text) : .string(text)
    case .sequence(let elements): .array(elements.map { $0.value(plain: plain) })
    case .mapping(let entries): .object(Value.Object(entries.map { ($0.key, $0.value.value(plain: plain)) }))
    }
  }

  package var text: String? { if case .scalar(let text, _) = content { text } else { nil } }

  /// Whether nothing at all was written.
  var isEmpty: Bool { if case .scalar("", isPlain: true) = content { true } else { false } }

  package var isNull: Bool {
    if case .scalar(let text, true) = content { CoreSchema.isNull(text) } else { false }
  }

  package static func empty(at location: TextLocation) -> YAMLNode {
    YAMLNode(content: .scalar("", isPlain: true), location: location)
  }
}

extension YAMLNode {
  init(_ value: Value, at location: TextLocation) {
    self.location = location
    content =
      switch value {
      case .string(let text): .scalar(text, isPlain: false)
      case .array(let elements): .sequence(elements.map { YAMLNode($0, at: location) })
      case .object(let members):
        .mapping(
          members.map { Entry(key: $0.key, location: location, value: YAMLNode($0.value, at: location)) })
      default: .scalar(value.json, isPlain: true)
      }
  }
}
