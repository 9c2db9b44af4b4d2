// Masking data that is written to a file, so that it can still be read as data.
extension SecretMask {
  /// One `*` for each character, which keeps a rule about length true.
  package static func stars(for text: String) -> String { String(repeating: "*", count: text.count) }

  /// For a setting or a stub's pattern, where `***` still matches.
  package func everywhere(in text: String) -> String { masking(text, for: .pattern) }

  package func maskedID(_ id: String) -> String { masking(id, for: .identity) }

  package func masked(_ text: String) -> String {
    let masked = masking(text, for: .file)
    // Digits that are masked inside a number would leave JSON that cannot be read.
    guard !masked.hasSameBytes(as: text), masked != .secretMask, let json = try? Value(json: text),
      json.object != nil || json.array != nil
    else { return masked }
    return self.masked(json).json
  }

  package func masked(_ value: Value) -> Value {
    switch value {
    case .string(let text): .string(masked(text))
    case .array(let elements): .array(elements.map(masked))
    case .object(let members):
      .object(
        Value.Object(
          members.map { (masked($0.key), $0.key.hasSuffix("Base64") ? bytes($0.value) : masked($0.value)) }))
    case .int, .uint, .double: value.json.count >= 4 && masked(value.json) == .secretMask ? 0 : value
    case .null, .bool: value
    }
  }

  package func masked(_ error: FacetError) -> Value {
    ["code": .string(error.code.rawValue), "message": .string(masked(error.message))]
  }

  /// For data that may repeat a secure field's text as it was some keys ago. `hide` says what that becomes.
  package func maskedEcho(_ value: Value, hide: (String) -> String = stars) -> Value {
    masked(value.mapTexts { isStartOfTyped($0) ? hide($0) : $0 })
  }

  /// Whether a value holds a secret, or could. A replay has asterisks there, so it cannot be checked.
  package func touches(_ value: Value) -> Bool {
    switch value {
    case .array(let elements): elements.contains(where: touches)
    case .object(let members): members.contains { touches($0.value) || masked($0.key) != $0.key }
    case .string(let text): everywhere(in: text) != text || isStartOfTyped(text)
    default: masked(value) != value
    }
  }

  private func bytes(_ value: Value) -> Value {
    guard let data = value.string.flatMap({ Data(base64Encoded: $0) }) else { return masked(value) }
    return .string(Data(masking(bytes: Array(data), for: .file)).base64EncodedString())
  }
}
