extension TextDocument {
  private static var indentedLimit: Int { 64 << 20 }

  /// Lays JSON out with one member to a line. Only white space changes, so every number and key stays as written.
  ///
  ///     TextDocument(indentingJSON: response.text) ?? TextDocument(response.text)
  ///
  /// It is `nil` if the text is not JSON, or if the result would be over 64 MiB.
  public init?(indentingJSON text: String) {
    guard text.utf8.count <= Self.indentedLimit, (try? Value(json: text)) != nil else { return nil }
    var bytes: [UInt8] = []
    var (depth, isInString, isEscaped, hasJustOpened) = (0, false, false, false)
    func breakLine() { bytes += [0x0A] + repeatElement(0x20, count: 2 * depth) }
    for byte in text.utf8 {
      let character = Unicode.Scalar(byte)
      guard !isInString else {
        bytes.append(byte)
        (isInString, isEscaped) = (isEscaped || character != "\"", !isEscaped && character == "\\")
        continue
      }
      guard character > " " else { continue }
      let closes = character == "}" || character == "]"
      if closes { depth -= 1 }
      // What is empty stays on one line.
      if closes != hasJustOpened { breakLine() }
      bytes.append(byte)
      (isInString, hasJustOpened) = (character == "\"", character == "{" || character == "[")
      if hasJustOpened { depth += 1 }
      if character == ":" { bytes.append(0x20) }
      if character == "," { breakLine() }
      guard bytes.count <= Self.indentedLimit else { return nil }
    }
    self.init(String(decoding: bytes, as: UTF8.self))
  }
}
