extension Value {
  /// The value as JSON on one line. A number that is not finite becomes `"NaN"`, `"Infinity"` or `"-Infinity"`.
  public var json: String {
    var writer = JSONWriter()
    writer.write(self)
    return String(decoding: writer.bytes, as: UTF8.self)
  }

  /// The value as JSON with one member to a line.
  package var indentedJSON: String {
    var writer = JSONWriter()
    writer.write(self, depth: 0)
    return String(decoding: writer.bytes, as: UTF8.self)
  }
}

/// Appends JSON to a buffer. The output holds no control characters and no line separators of any kind.
package struct JSONWriter {
  package var bytes: [UInt8] = []

  package init() {}

  /// Appends text that is already JSON.
  package mutating func write(raw text: StaticString) {
    text.withUTF8Buffer { bytes.append(contentsOf: $0) }
  }

  /// Appends a value: compact, or indented as if nested `depth` deep.
  package mutating func write(_ value: Value, depth: Int? = nil) {
    switch value {
    case .null: write(raw: "null")
    case .bool(let truth): write(raw: truth ? "true" : "false")
    case .int(let number):
      if number < 0 { write(raw: "-") }
      write(digitsOf: UInt64(number.magnitude))
    case .uint(let number): write(digitsOf: number)
    case .double(let number) where number.isFinite: bytes.append(contentsOf: number.description.utf8)
    case .double(let number): write(string: number.isNaN ? "NaN" : number > 0 ? "Infinity" : "-Infinity")
    case .string(let text): write(string: text)
    case .array(let elements):
      write(raw: "[")
      for (position, element) in elements.enumerated() {
        beginItem(at: position, depth: depth)
        write(element, depth: depth.map { $0 + 1 })
      }
      if !elements.isEmpty { breakLine(depth: depth) }
      write(raw: "]")
    case .object(let members):
      write(raw: "{")
      for (position, member) in members.enumerated() {
        beginItem(at: position, depth: depth)
        write(string: member.key)
        write(raw: depth == nil ? ":" : ": ")
        write(member.value, depth: depth.map { $0 + 1 })
      }
      if !members.isEmpty { breakLine(depth: depth) }
      write(raw: "}")
    }
  }

  /// Appends text as a JSON string.
  package mutating func write(string: String) {
    var string = string
    bytes.append(UInt8(ascii: "\""))
    let isPlain = string.withUTF8 { utf8 in
      guard !utf8.contains(where: Self.mayNeedEscape) else { return false }
      bytes.append(contentsOf: utf8)
      return true
    }
    if !isPlain {
      for scalar in string.unicodeScalars { write(escaping: scalar) }
    }
    bytes.append(UInt8(ascii: "\""))
  }

  private mutating func write(digitsOf number: UInt64) {
    if number >= 10 { write(digitsOf: number / 10) }
    bytes.append(UInt8(ascii: "0") + UInt8(number % 10))
  }

  /// 0xC2 begins the C1 controls, and 0xE2 the line and paragraph separators.
  private static func mayNeedEscape(_ byte: UInt8) -> Bool {
    byte < 0x20 || byte == 0x22 || byte == 0x5C || byte == 0x7F || byte == 0xC2 || byte == 0xE2
  }

  private mutating func write(escaping scalar: Unicode.Scalar) {
    switch scalar {
    case "\"": write(raw: #"\""#)
    case "\\": write(raw: #"\\"#)
    case "\n": write(raw: #"\n"#)
    case "\r": write(raw: #"\r"#)
    case "\t": write(raw: #"\t"#)
    case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}", "\u{2028}", "\u{2029}":
      write(raw: #"\u"#)
      bytes.append(contentsOf: scalar.value.hex(digits: 4).utf8)
    default: UTF8.encode(scalar) { bytes.append($0) }
    }
  }

  private mutating func beginItem(at position: Int, depth: Int?) {
    if position > 0 { write(raw: ",") }
    breakLine(depth: depth.map { $0 + 1 })
  }

  private mutating func breakLine(depth: Int?) {
    guard let depth else { return }
    write(raw: "\n")
    bytes.append(contentsOf: repeatElement(UInt8(ascii: " "), count: 2 * depth))
  }
}
