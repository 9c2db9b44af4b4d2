/// The bounds that keep the time and memory for any YAML in proportion to its size.
enum Limits {
  static let depth = 64
  static let nodes = 1_000_000
  static let expandedText = 64 << 20
  static let tagDirectives = 64
  static let tagLength = 1_024

  static let tooDeep = "nesting is deeper than the limit of \(depth) levels"

  /// What must be refused before libyaml sees it.
  static func check(_ source: SourceFile) throws(Diagnostics) {
    guard source.bytes.count <= SourceFile.sizeLimit else {
      throw Diagnostics(
        "the text is larger than the limit of \(SourceFile.sizeLimit >> 20) MiB", at: source.start)
    }
    // libyaml compares each %TAG directive with all before it.
    let lastBytesOfBreaks: [UInt8] = [0x0A, 0x0D, 0x85, 0xA8, 0xA9]
    var (rest, count) = (source.bytes[...], 0)
    while let offset = rest.firstIndex(of: UInt8(ascii: "%")) {
      rest = rest[(offset + 1)...]
      guard rest.starts(with: "TAG".utf8), offset == 0 || lastBytesOfBreaks.contains(source.bytes[offset - 1])
      else { continue }
      count += 1
      guard count <= tagDirectives else {
        throw Diagnostics(
          "there are more %TAG lines than the limit of \(tagDirectives)", at: source.location(ofByte: offset))
      }
    }
  }

  /// How much there is of something once its aliases are expanded.
  struct Extent {
    var nodes = 0
    var text = 0

    static func - (left: Extent, right: Extent) -> Extent {
      Extent(nodes: left.nodes - right.nodes, text: left.text - right.text)
    }

    mutating func add(_ other: Extent, at location: TextLocation) throws(Diagnostics) {
      nodes += other.nodes
      text += other.text
      guard nodes > Limits.nodes || text > expandedText else { return }
      let limit = nodes > Limits.nodes ? "a million nodes" : "\(expandedText >> 20) MiB of text"
      throw Diagnostics("with aliases expanded, the document is past the limit of \(limit)", at: location)
    }
  }
}
