extension Reference {
  /// What an included file calls its inputs in a reference, as in `${inputs.host}`.
  package static let inputsName = "inputs"

  /// The value of an input, which is known once the config is read. Its reference is written `${inputs.host="web1"}`.
  ///
  /// It stays a reference so that a shell line or SQL takes it as data, as it does any other.
  package struct Given: Hashable, Sendable, CustomStringConvertible {
    package let value: Value
    /// Whether it is secret or from the environment, and so is never written.
    package let isHidden: Bool

    package init(_ value: Value, isHidden: Bool) { (self.value, self.isHidden) = (value, isHidden) }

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
      self.init(value, isHidden: false)
      text = text[end...]
    }

    package var description: String { "=" + (isHidden ? .string(.secretMask) : value).json }
  }

  /// The state in which its path finds its given value, if it has one.
  package var givenState: Value? {
    guard let given, case .name(let name) = path.steps.first else { return nil }
    return .object([name: given.value])
  }

  /// Its given value as text, if it has one.
  package var givenText: String? { givenState.map { text(in: $0) ?? "" } }

  /// Returns `nil` if a config could not spell it.
  package init?(_ path: StatePath, fallback: String? = nil, given: Given? = nil) {
    var text = "${\(path)\(fallback.map { ":-" + $0 } ?? "")}"[...]
    guard let reference = try? Reference(taking: &text) else { return nil }
    self = reference
    self.given = given
  }
}
