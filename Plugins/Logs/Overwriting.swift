extension ArraySlice<UInt8> {
  /// The line, changed so that a terminal would show all of its text; or `nil` if one does already.
  ///
  /// Text is hidden by a carriage return, by a run of backspaces (a single one strikes a letter twice), and by a
  /// title or a link whose sequence is never ended. The first two give way to `separator`.
  func revealingOverwritten(after separator: String = "\n") -> ArraySlice<UInt8>? {
    var (result, rest, hasChanged) = (ArraySlice<UInt8>(), self, false)
    let lastTerminator = lastIndex { $0 == .bell || $0 == .escape }
    while let byte = rest.popFirst() {
      if byte == .carriageReturn || (byte == .backspace && rest.first == .backspace) {
        rest = rest.drop { $0 == byte }
        if !result.isEmpty, !rest.isEmpty { result += separator.utf8 }
        hasChanged = true
      } else if byte == .escape, rest.startIndex - 1 == lastTerminator,
        rest.first.map("]PX^_".utf8.contains) == true
      {
        hasChanged = true
      } else {
        result.append(byte)
      }
    }
    return hasChanged ? result : nil
  }
}

extension UInt8 {
  fileprivate static let bell: UInt8 = 0x07
  fileprivate static let backspace: UInt8 = 0x08
}
