import FacetWorkspace

extension Value {
  private static let lineLength = 100
  /// Words that some reader of YAML takes for something other than text.
  private static let reserved: Set = ["null", "true", "false", "yes", "no", "on", "off", "y", "n"]

  /// The value on one line.
  var yaml: String {
    switch self {
    case .string(let text): Self.yaml(text)
    case .double(let number) where !number.isFinite: number.isNaN ? ".nan" : number < 0 ? "-.inf" : ".inf"
    case .array(let elements): "[\(elements.map(\.yaml).joined(separator: ", "))]"
    case .object(let members):
      "{\(members.map { "\(Self.key($0.key)): \($0.value.yaml)" }.joined(separator: ", "))}"
    default: json
    }
  }

  /// The lines of `key: value`, spread over several if it is long.
  func yamlLines(under key: String, indent: Int = 0) -> [String] {
    let (margin, inline) = (String(repeating: " ", count: indent), yaml)
    let lead = "\(margin)\(Self.key(key)):"
    guard lead.utf8.count + inline.utf8.count >= Self.lineLength, let lines = block(indent: indent + 2) else {
      return ["\(lead) \(inline)"]
    }
    return [lead] + lines
  }

  /// The lines of `- value`.
  func yamlItem(indent: Int) -> [String] {
    let (dash, inline) = (String(repeating: " ", count: indent) + "- ", yaml)
    guard indent + inline.utf8.count >= Self.lineLength || object?.count == 1,
      let lines = block(indent: indent + 2)
    else { return [dash + inline] }
    return [dash + String(lines[0].unicodeScalars.dropFirst(indent + 2))] + lines.dropFirst()
  }

  private func block(indent: Int) -> [String]? {
    switch self {
    case .array(let elements)
    where elements.contains(where: { $0.object != nil || $0.array != nil || $0.string != nil }):
      elements.flatMap { $0.yamlItem(indent: indent) }
    case .object(let members)
    where !members.isEmpty && members.allSatisfy({ !Self.key($0.key).hasPrefix("?") }):
      members.flatMap { $0.value.yamlLines(under: $0.key, indent: indent) }
    default: nil
    }
  }

  /// YAML looks for a key's colon only so far, unless a `?` announces the key.
  private static func key(_ text: String) -> String {
    let key = yaml(text)
    return key.utf8.count < 1_000 ? key : "? \(key)"
  }

  private static func yaml(_ text: String) -> String {
    let scalars = text.unicodeScalars
    if isPlain(text) { return text }
    if scalars.contains("\""), !scalars.contains(where: needsEscape) {
      return "'" + text.replacingBytes(of: "'", with: "''") + "'"
    }
    var quoted = "\""
    for scalar in scalars {
      switch scalar {
      case "\"", "\\": quoted += "\\\(scalar)"
      case "\n": quoted += "\\n"
      case "\t": quoted += "\\t"
      case _ where needsEscape(scalar): quoted += "\\u" + scalar.value.hex(digits: 4)
      default: quoted.unicodeScalars.append(scalar)
      }
    }
    return quoted + "\""
  }

  /// Words that start with a letter, and durations such as `250ms`.
  private static func isPlain(_ text: String) -> Bool {
    let bytes = text.utf8
    func isLetter(_ byte: UInt8) -> Bool { (0x61...0x7A).contains(byte | 0x20) }
    func isDigit(_ byte: UInt8) -> Bool { (0x30...0x39).contains(byte) }
    guard let first = bytes.first, bytes.count <= lineLength else { return false }
    if isDigit(first) { return ["ms", "s", "m", "h"].contains(Substring(bytes.drop(while: isDigit))) }
    return isLetter(first) && bytes.last != 0x20 && !reserved.contains(text.lowercased())
      && bytes.allSatisfy { isLetter($0) || isDigit($0) || " +-./_".utf8.contains($0) }
  }

  private static func needsEscape(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case 0..<0x20, 0x7F...0x9F, 0x2028, 0x2029, 0xFEFF, 0xFFFE, 0xFFFF: true
    default: false
    }
  }
}
