import FacetKernel

/// A place in a source. Lines and columns count from one, and columns count Unicode scalars.
package struct Location: Sendable {
  package let source: Source
  package let line: Int
  package let column: Int

  package var position: SourcePosition { SourcePosition(file: source.name, line: line, column: column) }

  /// The line's text up to here.
  var textBefore: String { String(source.line(line).unicodeScalars.prefix(column - 1)) }

  /// The line's text from here on.
  var textAfter: String { String(source.line(line).unicodeScalars.dropFirst(column - 1)) }

  /// The nearest line above that is more than space or a comment.
  func lineAbove() -> (number: Int, text: String)? {
    (1..<line).reversed().lazy.map { ($0, source.line($0)) }
      .first { ($1.first { !$0.isWhitespace } ?? "#") != "#" }
  }

  func advanced(by columns: Int) -> Location {
    Location(source: source, line: line, column: max(1, column + columns))
  }

  func precedes(_ other: Location) -> Bool {
    source === other.source && (line, column) < (other.line, other.column)
  }
}
