import FacetKernel

/// Cuts a program's stderr into lines, and remembers the last few.
struct ErrorTail {
  private static let lineLimit = 64 << 10
  private static let keptCount = 8

  private(set) var lastLines: [String] = []
  private var partial: [UInt8] = []

  /// Returns the lines that `bytes` complete.
  mutating func append(_ bytes: [UInt8]) -> [String] {
    var lines: [String] = []
    for (position, piece) in bytes.split(separator: 0x0A, omittingEmptySubsequences: false).enumerated() {
      if position > 0 { lines += finishLine() }
      partial += piece.prefix(Self.lineLimit - partial.count)
    }
    return lines
  }

  /// Returns the line that was begun, unless it is blank.
  mutating func finishLine() -> [String] {
    defer { partial = [] }
    let line = String(decoding: partial.last == 0x0D ? partial.dropLast() : partial[...], as: UTF8.self)
    guard !line.allSatisfy(\.isWhitespace) else { return [] }
    lastLines = lastLines.suffix(Self.keptCount - 1) + [String(line.unicodeScalars.prefix(500))]
    return [line]
  }
}
