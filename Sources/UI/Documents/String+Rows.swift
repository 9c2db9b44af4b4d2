// A row is a line with its line break. A longer line than the limit is several rows, so that the cost of showing or
// editing a row is bounded.

extension String {
  static var rowLimit: Int { 2_048 }

  /// The last has no line break, and may be empty.
  var rows: [String] {
    withBytes { bytes in
      var (rows, start) = ([String](), 0)
      while let end = bytes.endOfRow(from: start) {
        rows.append(String(decoding: UnsafeBufferPointer(rebasing: bytes[start..<end]), as: UTF8.self))
        start = end
      }
      rows.append(String(decoding: UnsafeBufferPointer(rebasing: bytes[start...]), as: UTF8.self))
      return rows
    }
  }

  /// The bytes of line break that a row ends in.
  var ending: Int { utf8.last != 0x0A ? 0 : utf8.dropLast().last == 0x0D ? 2 : 1 }
}

extension UnsafeBufferPointer<UInt8> {
  /// `nil` for the last row.
  fileprivate func endOfRow(from start: Int) -> Int? {
    let limit = start + String.rowLimit
    if let lineBreak = firstOffset(of: 0x0A, in: start..<Swift.min(count, limit + 2)) { return lineBreak + 1 }
    guard limit + 2 <= count else { return nil }
    let places = ((limit - String.rowLimit / 2)...limit).reversed()
    // Between two items of JSON, each row can be highlighted alone.
    return places.first { self[$0 - 1] == UInt8(ascii: ",") && "\"{[".utf8.contains(self[$0]) }
      ?? places.first { (self[$0 - 1] == 0x20 || self[$0 - 1] == UInt8(ascii: ",")) && self[$0] < 0x80 }
      ?? characterStart(before: limit, from: start)
  }

  /// The start of the character that holds the scalar at `limit`, unless that character is all there is.
  private func characterStart(before limit: Int, from start: Int) -> Int {
    let end = self[(limit + 1)...].firstIndex { !UTF8.isContinuation($0) } ?? count
    let text = String(decoding: UnsafeBufferPointer(rebasing: self[start..<end]), as: UTF8.self)
    let last = text.last?.utf8.count ?? 0
    return end - (last < end - start ? last : text.unicodeScalars.last.map(UTF8.width) ?? 0)
  }
}
