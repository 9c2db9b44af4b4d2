/// As much of a command's output as a pane can sensibly hold. Logs is the plugin for more.
struct Excerpt {
  static let lineLimit = 2_000
  private static let byteLimit = 256 << 10
  private static let longLine = 4 << 10
  private static let newline = UInt8(ascii: "\n")

  let text: String
  /// How many were left out of a text.
  var omittedLines: Int

  var plainText: String { String(strippingANSI: text.utf8) }

  /// Takes the start of an output; or for a sparkline, whose latest points matter, the end.
  ///
  /// Only text may show a part of a line, since the part of a number is another number. `isCutShort` says that
  /// the program was ended, and so may not have finished its last line.
  init(_ output: [UInt8], for show: MonitorOptions.Show = .text, isCutShort: Bool = false) {
    let (lineLimit, byteLimit) = (Self.lineLimit, Self.byteLimit)
    var rest = output[...]
    while isCutShort, show != .text, let last = rest.last, last != Self.newline { rest.removeLast() }
    while rest.last == Self.newline { rest.removeLast() }
    if show == .sparkline { rest = Self.end(of: rest) }
    var kept: [UInt8] = []
    for _ in 0..<lineLimit where !rest.isEmpty && kept.count < byteLimit {
      let line = rest.prefix { $0 != Self.newline }
      let (shown, room) = (Self.shownPart(of: line), byteLimit - kept.count)
      guard show == .text || shown.count <= room else { break }
      rest = rest.dropFirst(line.count + 1)
      kept += shown.prefix(room) + [Self.newline]
    }
    text = String(decoding: kept.dropLast(), as: UTF8.self)
    omittedLines = rest.isEmpty || show != .text ? 0 : rest.count { $0 == Self.newline } + 1
  }

  /// The last whole words that are within both limits.
  private static func end(of output: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    var end = output.suffix(byteLimit)
    if end.count < output.count {
      let start = end.firstIndex { $0 <= UInt8(ascii: " ") } ?? end.firstIndex(of: UInt8(ascii: ","))
      end = end[(start ?? end.endIndex)...].dropFirst()
    }
    let newlines = end.indices.filter { end[$0] == newline }
    return newlines.dropLast(lineLimit - 1).last.map { end[($0 + 1)...] } ?? end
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
