/// A letter with an accent can be stored as one scalar or as several, and macOS names files in the second way.
///
/// The standard library knows when two spellings are equal, but gives neither, so each is found by trying.
enum Accents {
  private static let composedRanges: [ClosedRange<UInt32>] = [0xC0...0x4FF, 0x1E00...0x1FFF, 0x3040...0x30FF]
  private static let hangul: ClosedRange<UInt32> = 0xAC00...0xD7A3
  private static let bases = scalars(in: [
    0x41...0x5A, 0x61...0x7A, 0x391...0x3C9, 0x406...0x456, 0x3046...0x30DB,
  ])
  private static let marks = scalars(in: [
    0x300...0x30C, 0x31B...0x31B, 0x323...0x323, 0x327...0x328, 0x3099...0x309A,
  ])

  /// The parts of each letter that has one mark, or is a vowel with two.
  private static let parts: [Character: String] = {
    let single = bases.flatMap { base in marks.map { "\(base)\($0)" } }
    let double = "aeiouAEIOU".flatMap { base in
      marks.flatMap { first in marks.map { "\(base)\(first)\($0)" } }
    }
    return Dictionary((single + double).map { (Character($0), $0) }) { first, second in
      // Of two orders of the marks, the one that files have is that of their combining classes.
      second.unicodeScalars.map(\.properties.canonicalCombiningClass).isSorted ? second : first
    }
  }()

  /// The ways in which a word may be stored.
  static func spellings(of word: String) -> [String] {
    guard !word.utf8.allSatisfy(UTF8.isASCII) else { return [word] }
    let together = word.map(composed).joined()
    let apart = together.unicodeScalars.map(decomposed).joined()
    return [word, together, apart].reduce(into: []) { all, spelling in
      if !all.contains(where: { $0.utf8.elementsEqual(spelling.utf8) }) { all.append(spelling) }
    }
  }

  static func decomposed(_ scalar: Unicode.Scalar) -> String {
    if hangul.contains(scalar.value) {
      let index = scalar.value - hangul.lowerBound
      let letters =
        [0x1100 + index / 588, 0x1161 + index % 588 / 28] + (index % 28 == 0 ? [] : [0x11A7 + index % 28])
      return String(String.UnicodeScalarView(letters.compactMap(Unicode.Scalar.init)))
    }
    return (composedRanges.contains { $0.contains(scalar.value) } ? parts[Character(scalar)] : nil)
      ?? String(scalar)
  }

  private static func composed(_ letter: Character) -> String {
    guard letter.unicodeScalars.count > 1 else { return String(letter) }
    return scalars(in: composedRanges + [hangul]).first { Character($0) == letter }.map(String.init)
      ?? String(letter)
  }

  private static func scalars(in ranges: [ClosedRange<UInt32>]) -> [Unicode.Scalar] {
    ranges.joined().compactMap(Unicode.Scalar.init)
  }
}

extension Array where Element: Comparable {
  fileprivate var isSorted: Bool { zip(self, dropFirst()).allSatisfy(<=) }
}
