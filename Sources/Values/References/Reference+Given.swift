extension Reference {
  /// What an included file calls its inputs in a reference, as in `${inputs.host}`.
  package static let inputsName = "inputs"

  /// The value of an input, which is known once the config is read. Its reference is written `${inputs.host="web1"}`.
  ///
  /// It stays a reference so that a shell line or SQL takes it as data, as it does any other.
  package struct Given: Hashable, Sendable, CustomStringConvertible {
    package let value: Value
    /// The value as it may be written, with what is secret or from the environment masked.
    package let shown: Value

    package init(_ value: Value, shown: Value) { (self.value, self.shown) = (value, shown) }

    package var isHidden: Bool { shown != value }

    /// Reads `=JSON` up to the brace that closes a reference. Returns `nil` if that is not what follows the path.
    init?(taking text: inout Substring, after path: StatePath) {
      guard path.feature == Reference.inputsName, text.utf8.first == UInt8(ascii: "=") else { return nil }
      var (depth, isQuoted, isEscaped) = (0, false, false)
      let end = text.unicodeScalars.firstIndex { scalar in
        defer { isEscaped = !isEscaped && scalar == "\\" }
        if scalar == "\"", !isEscaped { isQuoted.toggle() }
        if !isQuoted { depth += scalar == "{" ? 1 : scalar == "}" ? -1 : 0 }
        return depth < 0
      }
      guard let end, let value = try? Value(json: text.utf8[..<end].dropFirst()) else { return nil }
      self.init(value, shown: value)
      text = text[end...]
    }

    package var description: String { "=" + shown.json }
  }

  /// The state in which its path finds its given value, if it has one.
  package var givenState: Value? {
    guard let given, let name = path.firstName else { return nil }
    return .object([name: given.value])
  }

  /// Its given value as text, if it has one.
  package var givenText: String? { givenState.map { text(in: $0) ?? "" } }

  /// It with an input's value, or with its default as one. Returns `nil` if it would have neither.
  package func giving(_ given: Given) -> Reference? {
    var reference = Reference(path)
    reference.given = given
    let text = reference.givenState.flatMap(reference.text)
    guard let fallback, text?.isEmpty != false else { return text == nil ? nil : reference }
    // It is written with its value in place of a default, so the default has to become that value.
    reference = Reference(StatePath(feature: path.feature, steps: Array(path.steps.prefix(1))))
    reference.given = Given(.string(fallback), shown: .string(fallback))
    return reference
  }
}
