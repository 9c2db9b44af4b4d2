/// Keeps secrets out of a recording or a trace.
package struct SecretMask: Sendable {
  /// A shorter secret is bound to occur in other text by chance. In data, it is masked only where it is all.
  private static let distinctLength = 4
  private static let credentialHeaders = ["authorization", "proxy-authorization", "cookie", "set-cookie"]

  private let environment: [String: String]
  private var configured: Set<String>
  private var typed: [String] = []
  /// Each secret as it is, in an address, and in JSON.
  private var spellings: [String] = []

  package init(_ secrets: [String], environment: [String: String] = [:]) {
    self.environment = environment
    configured = Set(secrets)
    respell()
  }

  /// One `*` for each character, which keeps a rule about length true.
  package static func stars(for text: String) -> String { String(repeating: "*", count: text.count) }

  package mutating func add(configured secrets: [String]) {
    guard !configured.isSuperset(of: secrets) else { return }
    configured.formUnion(secrets)
    respell()
  }

  /// Adds the values of the variables that a command names. There are many ways to name one, such as `$TOKEN`,
  /// `${TOKEN:?}` and `printenv TOKEN`, so any word that is a variable's name counts.
  package mutating func add(variablesNamedIn command: [String]) {
    let words = command.flatMap { $0.split { !($0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_")) } }
    add(configured: words.compactMap { environment[String($0)] })
  }

  /// Adds the texts of secure fields. Each replaces what it was typed on from. Returns whether any was new.
  @discardableResult
  package mutating func add(typed texts: [String]) -> Bool {
    let earlier = typed
    for text in texts where !typed.contains(where: { $0.hasPrefix(text) }) {
      typed = typed.filter { !text.hasPrefix($0) } + [text]
    }
    respell()
    return typed != earlier
  }

  /// For settings and for the patterns of stubs, where `***` still matches, so any secret can go.
  package func everywhere(in text: String) -> String { text.masking(spellings) }

  package func masked(_ text: String) -> String {
    guard !spellings.contains(text) else { return .secretMask }
    let masked = text.masking(distinctSpellings)
    // Digits that are masked inside a number would leave JSON that cannot be read.
    guard !masked.hasSameBytes(as: text), let json = try? Value(json: text),
      json.object != nil || json.array != nil
    else { return masked }
    return self.masked(json).json
  }

  package func masked(_ value: Value) -> Value {
    switch value {
    case _ where spellings.isEmpty: value
    case .string(let text): .string(masked(text))
    case .array(let elements): .array(elements.map(masked))
    case .object(let members):
      .object(
        Value.Object(
          members.map { (masked($0.key), $0.key.hasSuffix("Base64") ? bytes($0.value) : masked($0.value)) }))
    case .int, .uint, .double: distinctSpellings.contains(value.json) ? 0 : value
    case .null, .bool: value
    }
  }

  package func masked(_ error: FacetError) -> Value {
    ["code": .string(error.code.rawValue), "message": .string(masked(error.message))]
  }

  /// For what a process plugin sends, which may repeat a secure field's text as it was some keys ago.
  package func maskedEcho(_ value: Value) -> Value {
    func starred(_ value: Value) -> Value {
      switch value {
      case .string(let text) where isStartOfTyped(text): .string(Self.stars(for: text))
      case .array(let elements): .array(elements.map(starred))
      case .object(let members): .object(Value.Object(members.map { ($0.key, starred($0.value)) }))
      default: value
      }
    }
    return masked(typed.isEmpty ? value : starred(value))
  }

  /// A node's id must stay the same throughout, so what is being typed does not count.
  package func maskedID(_ id: String) -> String {
    id.masking(configured.filter { $0.utf8.count >= Self.distinctLength }.sorted())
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

  /// For a log line or a warning, in which a configured secret goes however short it is.
  func maskedInMessage(_ text: String) -> String { text.masking(distinctSpellings + Array(configured)) }

  /// Also masks credentials by their header's name, and what a secure field held on the way to its text.
  func maskedInTrace(_ value: Value) -> Value {
    switch value {
    case .string(let text): .string(isStartOfTyped(text) ? .secretMask : maskedInMessage(text))
    case .array(let elements): .array(elements.map(maskedInTrace))
    case .object(let members):
      .object(Value.Object(members.map { (masked($0.key), maskedInTrace($0.value, named: $0.key)) }))
    default: masked(value)
    }
  }

  private func maskedInTrace(_ value: Value, named name: String) -> Value {
    if Self.credentialHeaders.contains(name.lowercased()) { return .string(.secretMask) }
    return name.hasSuffix("Base64") ? bytes(value) : maskedInTrace(value)
  }

  private var distinctSpellings: [String] { spellings.filter { $0.utf8.count >= Self.distinctLength } }

  private func isStartOfTyped(_ text: String) -> Bool {
    !text.isEmpty && typed.contains { $0.hasPrefix(text) }
  }

  private func bytes(_ value: Value) -> Value {
    guard let data = value.string.flatMap({ Data(base64Encoded: $0) }) else { return masked(value) }
    return .string(Data(Array(data).masking(distinctSpellings)).base64EncodedString())
  }

  private mutating func respell() {
    let forms = configured.union(typed).filter { !$0.isEmpty }.flatMap { secret in
      [secret, HTTP.escape(secret), String(Value.string(secret).json.unicodeScalars.dropFirst().dropLast())]
    }
    spellings = Set(forms).sorted()
  }
}
