import FacetUI

// Most lines with escape sequences only change colour, which needs no model of a terminal.
extension Bytes {
  /// Copies the text to `plain`, which has room for it all, and returns its length.
  /// It gives up at any control other than a change of colour or the erasing of the rest of the line.
  func copyWithoutColors(to plain: UnsafeMutableBufferPointer<UInt8>) -> Int? {
    var (offset, length) = (0, 0)
    while offset < count {
      var control = offset &+ 1
      // A gradient colours each letter, where a search and a copy would cost most of the time.
      if control < count, self[control] == .escape, !self[offset].isControl {
        plain.initializeElement(at: length, to: self[offset])
        length &+= 1
      } else {
        control = offsetOfControl(from: offset)
        length = plain[length...].initialize(fromContentsOf: Bytes(rebasing: self[offset..<control]))
      }
      guard let end = control < count ? endOfColorChange(at: control) : count else { return nil }
      offset = end
    }
    return length
  }

  /// Where the first change of colour after so many characters is, if nothing but those comes before it.
  fileprivate func firstColorChange(afterCharacters wanted: Int) -> Int? {
    guard count > wanted else { return nil }
    var (offset, characters) = (0, 0)
    while offset < count, characters < wanted {
      guard let next = self[offset].isControl ? endOfColorChange(at: offset) : offset + 1 else { return nil }
      if !self[offset].isControl, !UTF8.isContinuation(self[offset]) { characters += 1 }
      offset = next
    }
    guard let change = self.offset(of: .escape, from: offset) else { return nil }
    return Bytes(rebasing: self[offset..<change]).hasControls ? nil : change
  }

  @inline(__always)
  private func endOfColorChange(at start: Int) -> Int? {
    guard self[start] == .escape, start + 2 < count, self[start + 1] == UInt8(ascii: "[") else { return nil }
    var offset = start + 2
    while offset < count - 1, (UInt8(ascii: "0")...UInt8(ascii: ";")).contains(self[offset]) { offset += 1 }
    return self[offset] == UInt8(ascii: "m") || self[offset] == UInt8(ascii: "K") ? offset + 1 : nil
  }

  fileprivate var withoutColors: String? {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: count) { plain in
      copyWithoutColors(to: plain).map { String(decoding: plain[..<$0], as: UTF8.self) }
    }
  }
}

extension ArraySlice<UInt8> {
  /// The characters that a terminal would show.
  var shownText: String { withUnsafeBufferPointer { $0.withoutColors ?? String(strippingANSI: $0) } }
}

extension Text {
  /// No screen shows so much of a row.
  private static let styledLength = 512

  /// Creates a row from a line, and spends nothing on the colours of the part that is out of sight.
  init(row line: ArraySlice<UInt8>) {
    self = line.withUnsafeBufferPointer { bytes in
      guard let cut = bytes.firstColorChange(afterCharacters: Self.styledLength),
        let rest = Bytes(rebasing: bytes[cut...]).withoutColors
      else { return Text(ansi: String(decoding: bytes, as: UTF8.self)) }
      return Text(ansi: String(decoding: bytes[..<cut], as: UTF8.self)) + Text(rest)
    }
  }
}
