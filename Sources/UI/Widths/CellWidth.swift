import FacetValues

/// How many of a terminal's cells text takes.
public enum CellWidth {
  /// The cells of a scalar that stands alone: none, one or two.
  public static func of(_ scalar: Unicode.Scalar) -> Int {
    guard scalar.value >= 0x300 else { return 1 }
    return Int(widthRuns[widthRuns.partitionIndex { $0 >> 4 > scalar.value } - 1] & 0xF)
  }

  /// The cells of the scalars that make one character.
  public static func of(cluster scalars: Substring.UnicodeScalarView) -> Int {
    let sum = scalars.reduce(0) { $0 + of($1) }
    let isEmoji = sum == 1 && scalars.contains("\u{FE0F}") && scalars.first?.properties.isEmoji == true
    return isEmoji ? 2 : min(sum, 2)
  }

  /// The cells of a text that has no tab or line break.
  public static func of(text: String) -> Int {
    guard !text.utf8.allSatisfy(UTF8.isASCII) else { return text.utf8.count }
    return text.indices.reduce(0) { $0 + of(cluster: text[$1...$1].unicodeScalars) }
  }
}
