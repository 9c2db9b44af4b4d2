import FacetLibc

extension [UInt8] {
  /// This text as UTF-8, with no byte order mark.
  ///
  /// It is read in `encoding`, which is a name that iconv knows, such as `ISO-8859-1` or `Shift_JIS`. With none,
  /// a byte order mark decides, and otherwise it is UTF-8. What is UTF-8 already is not checked; in any other
  /// encoding, bytes that mean nothing become U+FFFD. Only an unknown name throws.
  public func transcodedToUTF8(from encoding: String? = nil) throws(FacetError) -> [UInt8] {
    let name = encoding?.uppercased() ?? Self.byteOrderMarks.first { starts(with: $0.bytes) }?.name ?? "UTF-8"
    let text = ["UTF-8", "UTF8", "US-ASCII", "ASCII"].contains(name) ? self : try converted(from: name)
    return text.starts(with: "\u{FEFF}".utf8) ? Array(text.dropFirst(3)) : text
  }

  /// The mark of UTF-32LE starts with that of UTF-16LE, so it is first.
  private static let byteOrderMarks: [(name: String, bytes: [UInt8])] = [
    ("UTF-32LE", [0xFF, 0xFE, 0, 0]), ("UTF-32BE", [0, 0, 0xFE, 0xFF]),
    ("UTF-16LE", [0xFF, 0xFE]), ("UTF-16BE", [0xFE, 0xFF]),
  ]

  private func converted(from name: String) throws(FacetError) -> [UInt8] {
    // iconv takes an empty name for the locale's encoding, and what follows a slash for options.
    let isPlain =
      name.contains(where: \.isLetter) && name.utf8.allSatisfy { (45..<127).contains($0) && $0 != 47 }
    guard isPlain, let converter = iconv_open("UTF-8", name), Int(bitPattern: converter) != -1 else {
      throw FacetError(.invalid, "unknown encoding \(name.quoted)")
    }
    defer { iconv_close(converter) }
    let unitSize = name.hasPrefix("UTF-32") ? 4 : name.hasPrefix("UTF-16") ? 2 : 1
    var (input, text) = (self, [UInt8]())
    withUnsafeTemporaryAllocation(of: CChar.self, capacity: 1 << 14) { buffer in
      input.withUnsafeMutableBytes { bytes in
        var (next, unread) = (bytes.baseAddress?.assumingMemoryBound(to: CChar.self), bytes.count)
        while true {
          var (end, room) = (buffer.baseAddress, buffer.count)
          // A last call with no input gives up a letter that was held back for an accent that might follow.
          let isLast = unread == 0
          let status =
            isLast ? iconv(converter, nil, nil, &end, &room) : iconv(converter, &next, &unread, &end, &room)
          let isStuck = status == -1 && errno != E2BIG
          text += UnsafeRawBufferPointer(start: buffer.baseAddress, count: buffer.count - room)
          if isLast { break }
          guard isStuck else { continue }
          let skipped = Swift.min(unitSize, unread)
          text += "\u{FFFD}".utf8
          (next, unread) = (next?.advanced(by: skipped), unread - skipped)
        }
      }
    }
    return text
  }
}
