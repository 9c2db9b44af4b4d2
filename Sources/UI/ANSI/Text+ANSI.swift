extension Text {
  /// Creates text from what a program wrote for a terminal, keeping its colours and attributes.
  ///
  ///     Text(ansi: "\u{1B}[31;4mHello\u{1B}[0m")  // red and underlined
  ///
  /// A move of the cursor to the right becomes a gap, and the VT100's line-drawing letters become lines.
  /// Other escape sequences and control characters, but for tabs and newlines, are dropped. Of the pieces
  /// of a line that carriage returns divide, as in a progress report, the last one stays.
  public init(ansi text: String) {
    var text = text
    let spans: [Span]? = text.withUTF8 { bytes in
      ANSIParser.isPlain(bytes) ? nil : ANSIParser.spans(of: bytes)
    }
    if let spans { self.init(spans: spans.isEmpty ? [Span(text: "")] : spans) } else { self.init(text) }
  }

  /// The characters, without their styles.
  public var plainText: String { spans.count == 1 ? spans[0].text : spans.map(\.text).joined() }

  /// A part of the text, with its styles. `range` counts the UTF-8 bytes of ``plainText``, and is clamped.
  public func slice(utf8 range: Range<Int>) -> Text {
    var parts: [Span] = []
    var start = 0
    for span in spans {
      guard start < range.upperBound else { break }
      let bytes = span.text.utf8
      let kept = range.clamped(to: start..<start + bytes.count)
      if !kept.isEmpty, kept.count == bytes.count {
        parts.append(span)
      } else if !kept.isEmpty {
        let text = String(
          decoding: bytes.dropFirst(kept.lowerBound - start).prefix(kept.count), as: UTF8.self)
        parts.append(Span(text: text, style: span.style))
      }
      start += bytes.count
    }
    return parts.isEmpty ? Text("") : Text(spans: parts)
  }
}

extension String {
  /// Creates the characters that ``Text/init(ansi:)`` would show for a program's output, at a fraction of the cost.
  public init(strippingANSI bytes: some Collection<UInt8>) {
    self =
      bytes.withContiguousStorageIfAvailable(ANSIParser.text)
      ?? Array(bytes).withUnsafeBufferPointer(ANSIParser.text)
  }
}
