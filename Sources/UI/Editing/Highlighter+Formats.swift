extension Text.Highlighter {
  /// Colours the keys, strings, numbers and literals of JSON, valid or not.
  public static let json = Text.Highlighter { line, _ in
    line.withBytes { bytes in
      var (spans, start) = ([Span](), 0)
      while start < bytes.count {
        let (end, color) = jsonToken(at: start, in: bytes)
        if let color { spans.append(Span(line.index(atByte: start)..<line.index(atByte: end), color: color)) }
        start = end
      }
      return spans
    }
  }

  /// Colours what a unified diff adds and removes, and its headers.
  public static let diff = Text.Highlighter { line, _ in
    func starts(_ prefixes: String...) -> Bool { prefixes.contains { line.utf8.starts(with: $0.utf8) } }
    let color: Color? =
      starts("+")
      ? .success : starts("-") ? .error : starts("@@") ? .accent : starts("index ", "\\") ? .muted : nil
    return [Span(line.startIndex..<line.endIndex, color: color, isBold: starts("diff ", "+++ ", "--- "))]
  }

  private static func jsonToken(at start: Int, in bytes: UnsafeBufferPointer<UInt8>) -> (
    end: Int, color: Color?
  ) {
    let quote = UInt8(ascii: "\"")
    var end = start + 1
    if bytes[start] == quote {
      while end < bytes.count, bytes[end] != quote { end += bytes[end] == UInt8(ascii: "\\") ? 2 : 1 }
      end = min(end + 1, bytes.count)
      let isKey = bytes[end...].first { $0 > 0x20 } == UInt8(ascii: ":")
      return (end, isKey ? .accent : .success)
    }
    guard bytes[start].isInBareWord else { return (end, nil) }
    while end < bytes.count, bytes[end].isInBareWord { end += 1 }
    let word = bytes[start..<end]
    if word.first(where: { $0 != UInt8(ascii: "-") })?.isDigit == true { return (end, .warning) }
    return (end, ["true", "false", "null"].contains { $0.utf8.elementsEqual(word) } ? .magenta : nil)
  }
}

extension UInt8 {
  fileprivate var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }

  fileprivate var isInBareWord: Bool {
    isDigit || (self | 0x20) &- UInt8(ascii: "a") < 26 || self == UInt8(ascii: "-")
      || self == UInt8(ascii: "+")
      || self == UInt8(ascii: ".")
  }
}
