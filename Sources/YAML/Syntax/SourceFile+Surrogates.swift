import FacetValues

extension SourceFile {
  /// JSON is YAML, but libyaml refuses the `\ud83d\ude00` that many JSON writers make of an emoji. This spells
  /// each as `\U0001f600`, and only in JSON, where a backslash can be nothing but an escape.
  func joiningSurrogatePairs() -> SourceFile {
    let backslash = UInt8(ascii: "\\")
    guard bytes.first == UInt8(ascii: "{"), bytes.contains(backslash), (try? Value(json: bytes)) != nil else {
      return self
    }
    var (joined, offset) = ([UInt8](), 0)
    while offset < bytes.count {
      if let high = codeUnit(at: offset), UTF16.isLeadSurrogate(high), let low = codeUnit(at: offset + 6),
        let scalar = String(decoding: [high, low], as: UTF16.self).unicodeScalars.first
      {
        joined += ("\\U" + scalar.value.hex(digits: 8)).utf8
        offset += 12
      } else {
        let length = bytes[offset] == backslash ? 2 : 1
        joined += bytes[offset..<offset + length]
        offset += length
      }
    }
    return SourceFile(
      String(decoding: joined, as: UTF8.self), name: name, directory: directory, origin: origin,
      inclusion: inclusion)
  }

  private func codeUnit(at offset: Int) -> UInt16? {
    guard bytes[offset...].starts(with: #"\u"#.utf8) else { return nil }
    return UInt16(String(decoding: bytes[offset...].dropFirst(2).prefix(4), as: UTF8.self), radix: 16)
  }
}
