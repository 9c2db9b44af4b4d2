extension Value {
  /// Parses JSON as RFC 8259 defines it, nested 256 levels at most. Half of a surrogate pair becomes U+FFFD.
  public init(json: String) throws(FacetError) {
    try self.init(json: json.utf8)
  }

  /// Parses JSON from UTF-8 bytes.
  public init(json bytes: some Collection<UInt8>) throws(FacetError) {
    self = try Self.parsing(bytes, JSONParser.parse)
  }

  /// Parses JSON that is to be shown: a number with more digits than a `Double` keeps becomes its text.
  public init(exactJSON bytes: some Collection<UInt8>) throws(FacetError) {
    self = try Self.parsing(bytes) {
      JSONParser.parse($0, isExact: true) { parser throws(FacetError) in try parser.value(depth: 0) }
    }
  }

  /// As ``init(exactJSON:)``, but the elements of a list at the top go to `take` as they are read, and are not kept.
  public init(
    exactJSON bytes: some Collection<UInt8>, takingElements take: (Value) throws(FacetError) -> Void
  )
    throws(FacetError)
  {
    self = try Self.parsing(bytes) {
      JSONParser.parse($0, isExact: true) { parser throws(FacetError) in
        try parser.value(takingElements: take)
      }
    }
  }

  private static func parsing(
    _ bytes: some Collection<UInt8>, _ parse: (UnsafeBufferPointer<UInt8>) -> Result<Value, FacetError>
  ) throws(FacetError) -> Value {
    try (bytes.withContiguousStorageIfAvailable(parse) ?? Array(bytes).withUnsafeBufferPointer(parse)).get()
  }
}

/// A strict parser over bytes that it borrows for the length of one call.
package struct JSONParser {
  package static let depthLimit = 256

  private let bytes: UnsafeBufferPointer<UInt8>
  private let isExact: Bool
  private var offset = 0

  package static func parse(_ bytes: UnsafeBufferPointer<UInt8>) -> Result<Value, FacetError> {
    parse(bytes, isExact: false) { parser throws(FacetError) in try parser.value(depth: 0) }
  }

  fileprivate static func parse(
    _ bytes: UnsafeBufferPointer<UInt8>, isExact: Bool, _ read: (inout JSONParser) throws(FacetError) -> Value
  ) -> Result<Value, FacetError> {
    var parser = JSONParser(bytes: bytes, isExact: isExact)
    do {
      let value = try read(&parser)
      parser.skipSpace()
      return parser.next == nil ? .success(value) : .failure(parser.expected("the end"))
    } catch {
      return .failure(error)
    }
  }

  private var next: UInt8? { offset < bytes.count ? bytes[offset] : nil }

  private mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard next == UInt8(ascii: character) else { return false }
    offset += 1
    return true
  }

  private mutating func take(word: StaticString) -> Bool {
    guard word.withUTF8Buffer({ bytes[offset...].starts(with: $0) }) else { return false }
    offset += word.utf8CodeUnitCount
    return true
  }

  private mutating func skipSpace() {
    while let byte = next, byte == 0x20 || byte == 0x0A || byte == 0x0D || byte == 0x09 { offset += 1 }
  }

  fileprivate mutating func value(takingElements receive: (Value) throws(FacetError) -> Void)
    throws(FacetError) -> Value
  {
    skipSpace()
    guard take("[") else { return try value(depth: 0) }
    try elements(depth: 1, receive)
    return []
  }

  fileprivate mutating func value(depth: Int) throws(FacetError) -> Value {
    skipSpace()
    if take("\"") { return .string(try string()) }
    if take("{") { return .object(try object(depth: deeper(than: depth))) }
    if take("[") { return .array(try array(depth: deeper(than: depth))) }
    if let byte = next, byte == UInt8(ascii: "-") || Self.isDigit(byte) { return try number() }
    if take(word: "true") { return true }
    if take(word: "false") { return false }
    if take(word: "null") { return .null }
    throw expected("a value")
  }

  private func deeper(than depth: Int) throws(FacetError) -> Int {
    guard depth < Self.depthLimit else {
      throw FacetError(.tooLarge, "JSON is nested deeper than the limit of \(Self.depthLimit) levels")
    }
    return depth + 1
  }

  private mutating func array(depth: Int) throws(FacetError) -> [Value] {
    var all: [Value] = []
    try elements(depth: depth) { all.append($0) }
    return all
  }

  @inline(__always)
  private mutating func elements(depth: Int, _ receive: (Value) throws(FacetError) -> Void) throws(FacetError)
  {
    skipSpace()
    if take("]") { return }
    repeat {
      try receive(try value(depth: depth))
      skipSpace()
    } while take(",")
    guard take("]") else { throw expected("',' or ']'") }
  }

  private mutating func object(depth: Int) throws(FacetError) -> Value.Object {
    var members = Value.Object()
    skipSpace()
    if take("}") { return members }
    members.reserveCapacity(4)
    repeat {
      skipSpace()
      guard take("\"") else { throw expected("a name in double quotes") }
      let key = try string()
      skipSpace()
      guard take(":") else { throw expected("':'") }
      members[key] = try value(depth: depth)
      skipSpace()
    } while take(",")
    guard take("}") else { throw expected("',' or '}'") }
    return members
  }

  // MARK: Numbers

  private static func isDigit(_ byte: UInt8) -> Bool { byte &- UInt8(ascii: "0") < 10 }

  private mutating func digits() throws(FacetError) {
    guard next.map(Self.isDigit) == true else { throw expected("a digit") }
    while let byte = next, Self.isDigit(byte) { offset += 1 }
  }

  private mutating func number() throws(FacetError) -> Value {
    let start = offset
    let sign = take("-") ? -1 : 1
    let wholeStart = offset
    if !take("0") { try digits() }
    let wholeEnd = offset
    if take(".") { try digits() }
    if take("e") || take("E") {
      _ = take("+") || take("-")
      try digits()
    }
    // So few digits cannot overflow.
    if offset == wholeEnd, wholeEnd - wholeStart <= 9 {
      return .int(sign * bytes[wholeStart..<wholeEnd].reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) })
    }
    let text = String(decoding: UnsafeBufferPointer(rebasing: bytes[start..<offset]), as: UTF8.self)
    if offset == wholeEnd {
      if let number = Int(text) { return .int(number) }
      if let number = UInt64(text) { return .uint(number) }
    }
    if isExact, text.utf8.count > 17,
      text.utf8.prefix(while: { $0 | 32 != UInt8(ascii: "e") }).filter(Self.isDigit).drop(while: { $0 == 48 })
        .count > 17
    {
      return .string(text)
    }
    guard let number = Double(text), number.isFinite else {
      throw invalid("the number is too large", at: start)
    }
    return .double(number)
  }

  // MARK: Strings

  private mutating func string() throws(FacetError) -> String {
    var text = try unescapedRun()
    while take("\\") {
      text.unicodeScalars.append(try escape())
      text += try unescapedRun()
    }
    guard take("\"") else { throw expected("a closing quote") }
    return text
  }

  private mutating func unescapedRun() throws(FacetError) -> String {
    let start = offset
    var seen: UInt8 = 0
    while let byte = next, byte >= 0x20, byte != UInt8(ascii: "\""), byte != UInt8(ascii: "\\") {
      seen |= byte
      offset += 1
    }
    let run = UnsafeBufferPointer(rebasing: bytes[start..<offset])
    if seen < 0x80 {
      return String(unsafeUninitializedCapacity: run.count) { $0.initialize(fromContentsOf: run) }
    }
    guard let text = String(validating: run, as: UTF8.self) else {
      throw invalid("the string is not UTF-8", at: start)
    }
    return text
  }

  private mutating func escape() throws(FacetError) -> Unicode.Scalar {
    if take("u") { return try unicodeEscape() }
    if take("n") { return "\n" }
    if take("\"") { return "\"" }
    if take("\\") { return "\\" }
    if take("/") { return "/" }
    if take("t") { return "\t" }
    if take("r") { return "\r" }
    if take("b") { return "\u{8}" }
    if take("f") { return "\u{C}" }
    throw expected("an escape such as \\n or \\\\")
  }

  /// Half of a surrogate pair becomes U+FFFD. Python writes one for each byte of a file name that is not UTF-8.
  private mutating func unicodeEscape() throws(FacetError) -> Unicode.Scalar {
    var code = try codeUnit()
    let end = offset
    if (0xD800..<0xDC00).contains(code), take(word: "\\u") {
      let low = try codeUnit()
      if (0xDC00..<0xE000).contains(low) {
        code = 0x10000 + (code - 0xD800) << 10 + (low - 0xDC00)
      } else {
        offset = end
      }
    }
    return Unicode.Scalar(code) ?? "\u{FFFD}"
  }

  private mutating func codeUnit() throws(FacetError) -> Int {
    var unit = 0
    for _ in 0..<4 {
      guard let digit = next.flatMap({ Character(Unicode.Scalar($0)).hexDigitValue }) else {
        throw expected("a hexadecimal digit")
      }
      unit = unit << 4 | digit
      offset += 1
    }
    return unit
  }

  // MARK: Errors

  private func expected(_ what: String) -> FacetError {
    let found = next.map { $0 < 0x80 ? String(Unicode.Scalar($0)).quoted : "byte 0x\(String($0, radix: 16))" }
    return invalid("expected \(what), found \(found ?? "the end")", at: offset)
  }

  private func invalid(_ cause: String, at offset: Int) -> FacetError {
    FacetError(.invalid, "invalid JSON at byte \(offset + 1): \(cause)")
  }
}
