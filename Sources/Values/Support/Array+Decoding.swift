import FacetLibc

extension [UInt8] {
  /// This text as UTF-8, with no byte order mark.
  ///
  /// It is read in `encoding`, which is a name that iconv knows, such as `ISO-8859-1` or `Shift_JIS`. With none, a
  /// byte order mark decides, and otherwise it is taken for UTF-8, unchecked. Bytes that mean nothing in the
  /// encoding are an error that gives their line, or with `isLossy` become U+FFFD.
  public func decodedText(encoding: String? = nil, isLossy: Bool = false) throws(FacetError) -> [UInt8] {
    var text = self
    if let name = encoding?.uppercased() ?? markedEncoding {
      let isUTF8 = ["UTF-8", "UTF8", "US-ASCII", "ASCII"].contains(name)
      if !isUTF8 || !isValidUTF8 { text = try converted(from: isUTF8 ? "UTF-8" : name, isLossy: isLossy) }
    }
    return text.starts(with: "\u{FEFF}".utf8) ? Array(text.dropFirst(3)) : text
  }

  /// Whether `part` stands at `offset`. It is many times quicker than `==`, and at once for a copy.
  public func has(_ part: [UInt8], at offset: Int) -> Bool {
    guard offset >= 0, part.count <= count - offset else { return false }
    return withUnsafeBytes { own in
      part.withUnsafeBytes { other in
        guard let start = own.baseAddress, let otherStart = other.baseAddress else { return other.isEmpty }
        return start + offset == otherStart || memcmp(start + offset, otherStart, other.count) == 0
      }
    }
  }

  /// The kind of UTF-16 or UTF-32 whose byte order mark these bytes start with, such as `UTF-16LE`.
  public var markedEncoding: String? { Self.byteOrderMarks.first { starts(with: $0.bytes) }?.name }

  /// The mark of UTF-32LE starts with that of UTF-16LE, so it is first.
  private static let byteOrderMarks: [(name: String, bytes: [UInt8])] = [
    ("UTF-32LE", [0xFF, 0xFE, 0, 0]), ("UTF-32BE", [0, 0, 0xFE, 0xFF]),
    ("UTF-16LE", [0xFF, 0xFE]), ("UTF-16BE", [0xFE, 0xFF]),
  ]

  /// It is checked in pieces, since the standard library copies what it checks.
  private var isValidUTF8: Bool {
    var start = 0
    while start < count {
      var end = Swift.min(start + 1 << 16, count)
      while end < count, UTF8.isContinuation(self[end]) { end += 1 }
      guard String(validating: self[start..<end], as: UTF8.self) != nil else { return false }
      start = end
    }
    return true
  }

  private func converted(from name: String, isLossy: Bool) throws(FacetError) -> [UInt8] {
    // iconv takes an empty name for the locale's encoding, and what follows a slash for options.
    let isPlain =
      name.contains(where: \.isLetter) && name.utf8.allSatisfy { (45..<127).contains($0) && $0 != 47 }
    guard isPlain, let converter = iconv_open("UTF-8", name), Int(bitPattern: converter) != -1 else {
      throw FacetError(.invalid, "unknown encoding \(name.quoted)")
    }
    defer { iconv_close(converter) }
    let unitSize = name.hasPrefix("UTF-32") ? 4 : name.hasPrefix("UTF-16") ? 2 : 1
    var (text, isWhole) = ([UInt8](), true)
    text.reserveCapacity(count / unitSize)
    withUnsafeTemporaryAllocation(of: CChar.self, capacity: 1 << 14) { buffer in
      withUnsafeBytes { bytes in
        // iconv does not write to its input, whatever its signature says.
        var next = UnsafeMutablePointer(mutating: bytes.baseAddress?.assumingMemoryBound(to: CChar.self))
        var unread = bytes.count
        while isWhole || isLossy {
          var (end, room) = (buffer.baseAddress, buffer.count)
          // A last call with no input gives up a letter that was held back for an accent that might follow.
          let isLast = unread == 0
          let status =
            isLast ? iconv(converter, nil, nil, &end, &room) : iconv(converter, &next, &unread, &end, &room)
          let isStuck = status == -1 && errno != E2BIG
          text += UnsafeRawBufferPointer(start: buffer.baseAddress, count: buffer.count - room)
          if isLast { break }
          guard isStuck else { continue }
          isWhole = false
          let skipped = Swift.min(unitSize, unread)
          text += "\u{FFFD}".utf8
          (next, unread) = (next?.advanced(by: skipped), unread - skipped)
        }
      }
    }
    guard isWhole || isLossy else {
      throw FacetError(.invalid, "line \(text.count { $0 == UInt8(ascii: "\n") } + 1) is not \(name)")
    }
    return text
  }
}
