import FacetUI

/// One user-perceived character of a string, and how it is shown.
struct Grapheme {
  enum Content: Equatable {
    case scalar(Unicode.Scalar)
    case cluster
    case tab
    case lineBreak
  }

  static var tabWidth: Int { 8 }
  /// The longest emoji has ten scalars. Marks piled higher than this are not shown.
  private static var scalarLimit: Int { 16 }

  /// Where it is in the string's UTF-8.
  let bytes: Range<Int>
  let content: Content
  let width: Int

  /// Reads the one that starts at a byte offset. Its `column` matters to a tab.
  init(in text: String, utf8: UnsafeBufferPointer<UInt8>, at offset: Int, column: Int) {
    if utf8.plainRun(from: offset, limit: 1) == 1 {
      (bytes, content, width) = (offset..<(offset + 1), .scalar(Unicode.Scalar(utf8[offset])), 1)
      return
    }
    let start = text.utf8.index(text.startIndex, offsetBy: offset)
    let scalars = text[start...].prefix(1).unicodeScalars
    bytes = offset..<max(offset + 1, text.utf8.distance(from: text.startIndex, to: scalars.endIndex))
    let first = scalars.first ?? " "
    let isAlone = UTF8.width(first) >= bytes.count
    switch first.value {
    case 0x09: (content, width) = (.tab, Self.tabWidth - column % Self.tabWidth)
    case 0x0A: (content, width) = (.lineBreak, 1)
    case 0x0D where !isAlone: (content, width) = (.lineBreak, 1)
    case ..<0x20: (content, width) = (.scalar(Unicode.Scalar(0x2400 + first.value) ?? "?"), 1)
    case 0x7F...0x9F, 0x2028, 0x2029: (content, width) = (.scalar("\u{FFFD}"), 1)
    case _ where isAlone: (content, width) = (.scalar(first), CellWidth.of(first))
    default: (content, width) = (.cluster, CellWidth.of(cluster: scalars.prefix(Self.scalarLimit)))
    }
  }

  var isSpace: Bool { content == .scalar(" ") || content == .tab }

  /// The scalars that a cell holds for a cluster.
  func shown(in text: String) -> Substring {
    Substring(text[bytes: bytes].unicodeScalars.prefix(Self.scalarLimit))
  }
}
