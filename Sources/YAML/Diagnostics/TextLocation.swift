import FacetValues

/// A place in a source. Lines and columns count from one, and columns count Unicode scalars.
package struct TextLocation: Sendable {
  package let source: SourceFile
  package let line: Int
  package let column: Int

  package var position: SourcePosition { SourcePosition(file: source.name, line: line, column: column) }

  /// How many bytes of a line a diagnostic looks at on each side: a whole file may be one line.
  private static let reach = 1_024

  /// The line's text up to here, as far as it is within reach.
  var textBefore: String { String(decoding: halves.before.suffix(Self.reach), as: UTF8.self) }

  /// The line's text from here on, as far as it is within reach.
  var textAfter: String { String(decoding: halves.after.prefix(Self.reach), as: UTF8.self) }

  private var halves: (before: ArraySlice<UInt8>, after: ArraySlice<UInt8>) {
    let bytes = source.bytes(ofLine: line)
    var (offset, remaining) = (bytes.startIndex, column)
    while offset < bytes.endIndex {
      if !UTF8.isContinuation(bytes[offset]) { remaining -= 1 }
      if remaining == 0 { break }
      offset += 1
    }
    return (bytes[..<offset], bytes[offset...])
  }

  /// The nearest line above that is more than space or a comment.
  func lineAbove() -> (number: Int, text: String)? {
    (1..<line).reversed().lazy.map { ($0, source.line($0)) }
      .first { ($1.first { !$0.isWhitespace } ?? "#") != "#" }
  }

  /// Where a text next stands after `count` others like it, if that is within so many lines.
  func find(_ text: String, skipping count: Int, within lineCount: Int) -> TextLocation? {
    (line..<line + lineCount).lazy.flatMap { number in
      let bytes = number == line ? halves.after : source.bytes(ofLine: number)
      return bytes.ranges(of: text.utf8).map { source.location(ofByte: $0.lowerBound) }
    }.dropFirst(count).first
  }

  func advanced(by columns: Int) -> TextLocation {
    TextLocation(source: source, line: line, column: max(1, column + columns))
  }

  func precedes(_ other: TextLocation) -> Bool {
    source === other.source && (line, column) < (other.line, other.column)
  }
}
