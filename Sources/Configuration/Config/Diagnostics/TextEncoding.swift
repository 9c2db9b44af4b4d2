/// Tells the encodings that YAML allows apart, by a byte order mark or by where the zero bytes fall.
enum TextEncoding {
  /// The same text as UTF-8 with no byte order mark. What is malformed stays so, for the parser to point at.
  static func utf8(from bytes: [UInt8]) -> [UInt8] {
    let head = (0..<4).map { $0 < bytes.count ? Int(bytes[$0]) : -1 }
    let text =
      switch (head[0], head[1], head[2], head[3]) {
      case (0, 0, 0xFE, 0xFF), (0, 0, 0, 1...): convert(bytes, from: UTF32.self, isBigEndian: true)
      case (0xFF, 0xFE, 0, 0), (1..., 0, 0, 0): convert(bytes, from: UTF32.self, isBigEndian: false)
      case (0xFE, 0xFF, _, _), (0, 1..., _, _): convert(bytes, from: UTF16.self, isBigEndian: true)
      case (0xFF, 0xFE, _, _), (1..., 0, _, 0): convert(bytes, from: UTF16.self, isBigEndian: false)
      default: bytes
      }
    return text.starts(with: [0xEF, 0xBB, 0xBF]) ? Array(text.dropFirst(3)) : text
  }

  private static func convert<Encoding: Unicode.Encoding>(
    _ bytes: [UInt8], from encoding: Encoding.Type, isBigEndian: Bool
  ) -> [UInt8] {
    let width = Encoding.CodeUnit.bitWidth / 8
    let units = stride(from: 0, through: bytes.count - width, by: width).lazy.map { start in
      let unit = bytes[start..<start + width].reduce(Encoding.CodeUnit.zero) { $0 << 8 | .init($1) }
      return isBigEndian ? unit : unit.byteSwapped
    }
    var text: [UInt8] = []
    let isMalformed = transcode(units.makeIterator(), from: encoding, to: UTF8.self, stoppingOnError: true) {
      text.append($0)
    }
    return isMalformed || !bytes.count.isMultiple(of: width) ? text + [0xFF] : text
  }
}
