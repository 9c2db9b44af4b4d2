extension Text {
  /// Each line, with its styles. Halving keeps a text of many styles from being walked once for each line.
  var lines: [Text] {
    let bytes = plainText.utf8
    let middle = bytes.index(bytes.startIndex, offsetBy: bytes.count / 2)
    let newline = UInt8(ascii: "\n")
    guard let cut = bytes[middle...].firstIndex(of: newline) ?? bytes[..<middle].lastIndex(of: newline) else {
      return [self]
    }
    let offset = bytes.distance(from: bytes.startIndex, to: cut)
    return slice(utf8: 0..<offset).lines + slice(utf8: offset + 1..<bytes.count).lines
  }

  /// Joins pieces with line breaks.
  init(lines: [Text]) {
    let half = lines.count / 2
    self =
      half == 0
      ? lines.first ?? Text("")
      : Text(lines: Array(lines.prefix(half))) + Text("\n") + Text(lines: Array(lines.dropFirst(half)))
  }
}
