import FacetUI

/// As much of a command's output as a pane can sensibly hold. Logs is the plugin for more.
struct Excerpt {
  private static let lineLimit = 2_000
  private static let byteLimit = 256 << 10
  private static let longLine = 4 << 10
  private static let newline = UInt8(ascii: "\n")

  let text: String
  let omittedLines: Int

  init(_ output: [UInt8]) {
    var rest = output[...]
    while rest.last == Self.newline { rest.removeLast() }
    var kept: [UInt8] = []
    for _ in 0..<Self.lineLimit where !rest.isEmpty && kept.count < Self.byteLimit {
      let line = rest.prefix { $0 != Self.newline }
      rest = rest.dropFirst(line.count + 1)
      kept += Self.shownPart(of: line).prefix(Self.byteLimit - kept.count) + [Self.newline]
    }
    text = String(decoding: kept.dropLast(), as: UTF8.self)
    omittedLines = rest.isEmpty ? 0 : rest.count { $0 == Self.newline } + 1
  }

  /// The last line that says anything, as plain text and not too long for a message.
  static func lastLine(of output: [UInt8]) -> String? {
    let text = String(strippingANSI: output.suffix(longLine))
    return text.split(separator: "\n").last { !$0.allSatisfy(\.isWhitespace) }.map { String($0.prefix(200)) }
  }

  /// A long progress report is cut to its last piece, which the limit would otherwise cut off.
  private static func shownPart(of line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    guard line.count > longLine, let start = line.dropLast().lastIndex(of: UInt8(ascii: "\r")) else {
      return line
    }
    return line[start...]
  }
}
