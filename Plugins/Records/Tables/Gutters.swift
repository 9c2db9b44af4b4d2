/// Divides lines that have no header, at the positions where all of them are blank.
enum Gutters {
  static func divide(_ lines: [PrintedLine]) -> Division {
    let fields = lines.map(\.fields)
    guard fields.contains(where: { $0.count != fields[0].count }) else { return fields }
    let blocks = blocks(of: lines.flatMap { $0.phrases.map(\.place) }, gutter: 1)
    let narrowBlocks = self.blocks(of: lines.flatMap { $0.words.map(\.place) }, gutter: 1)
    // A gutter that is narrow in some lines divides columns if it is wide in another.
    let wideGaps = Set(
      lines.flatMap { zip($0.phrases, $0.phrases.dropFirst()) }.map {
        $0.place.upperBound..<$1.place.lowerBound
      })
    let ends = Set(blocks.map(\.upperBound))
    let cuts = narrowBlocks.dropLast().prefix(4 * PrintedTable.columnLimit).map(\.upperBound).filter { end in
      ends.contains(end) || wideGaps.contains { $0.contains(end) }
    }
    let cells = lines.map { line in
      zip([0] + cuts, cuts + [.max]).map { start, end in
        line.words.filter { (start..<end).contains($0.start) }
      }
    }
    // A wide gap inside a cell, but for the last, shows that the lines are not padded after all.
    let isPadded =
      !cuts.isEmpty
      && cells.allSatisfy { $0.dropLast().allSatisfy { !$0.dropFirst().contains(where: \.startsPhrase) } }
    return isPadded ? cells.map { $0.map(\.bytes) } : fields
  }

  /// Divides at narrow gutters too. Returns `nil` if the lines have tabs, or too few gutters to be padded.
  static func divideAtEvery(_ lines: [PrintedLine]) -> Division? {
    let fewest = lines.map(\.words.count).min() ?? 0
    let blocks = blocks(of: lines.flatMap { $0.words.map(\.place) }, gutter: 1)
    guard 2 * blocks.count > fewest, !lines.contains(where: { $0.utf8.contains(.tab) }) else { return nil }
    // Beyond what every line has, a gutter is a space in the longest of the last values.
    let starts = blocks.prefix(min(fewest, PrintedTable.columnLimit)).map(\.lowerBound)
      .filter { start in lines.allSatisfy { $0.words.last?.start ?? 0 >= start } }
    return lines.map { line in
      zip(starts, starts.dropFirst() + [.max]).map { start, end in
        line.words.filter { (start..<end).contains($0.start) }.bytes
      }
    }
  }

  /// Joins places that are less than `gutter` apart, and returns them from left to right.
  static func blocks(of places: [Range<Int>], gutter: Int) -> [Range<Int>] {
    Set(places).sorted { $0.lowerBound < $1.lowerBound }.reduce(into: []) { blocks, place in
      if let last = blocks.last, place.lowerBound - last.upperBound < gutter {
        blocks[blocks.count - 1] = last.lowerBound..<max(last.upperBound, place.upperBound)
      } else {
        blocks.append(place)
      }
    }
  }
}
