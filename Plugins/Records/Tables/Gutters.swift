/// Divides lines that have no header, at the positions where all of them are blank.
enum Gutters {
  static func divider(for lines: [PrintedLine]) -> Divider {
    let count = lines[0].fields.count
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
    // A wide gap inside a cell, but for the last, shows that the lines are not padded after all.
    let isPadded =
      !cuts.isEmpty
      && lines.allSatisfy { line in
        let cells = line.cells(cutAt: cuts).dropLast()
        return !line.words.contains { word in
          word.startsPhrase && cells.contains { $0.dropFirst().contains(word.bytes.lowerBound) }
        }
      }
    guard isPadded else { return { $0.fields } }
    guard lines.allSatisfy({ $0.fields.count == count }) else { return { $0.cells(cutAt: cuts) } }
    // A line that the sample lacked may have an empty cell.
    return { line in
      let fields = line.fields
      return fields.count != count && cuts.count + 1 == count ? line.cells(cutAt: cuts) : fields
    }
  }

  /// Divides at narrow gutters too. Returns `nil` if the lines have tabs, or too few gutters to be padded.
  static func dividerAtEvery(_ lines: [PrintedLine]) -> Divider? {
    let fewest = lines.map(\.words.count).min() ?? 0
    let blocks = blocks(of: lines.flatMap { $0.words.map(\.place) }, gutter: 1)
    guard 2 * blocks.count > fewest, !lines.contains(where: { $0.utf8.contains(.tab) }) else { return nil }
    // Beyond what every line has, or in a file's name, a gutter is a space in the longest of the last values.
    let name = lines[0].fileNameStart
    let cuts = blocks.prefix(min(name == nil ? fewest : .max, PrintedTable.columnLimit)).dropFirst().map(
      \.lowerBound
    )
    .filter { start in start <= name ?? .max && lines.allSatisfy { $0.words.last?.start ?? 0 >= start } }
    return { $0.cells(cutAt: cuts) }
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

extension PrintedLine {
  /// A cell for the words that start before each position, and one for the rest.
  fileprivate func cells(cutAt cuts: [Int]) -> [Range<Int>] {
    var next = 0
    return (0...cuts.count).map { column in
      let first = next
      while next < words.count, column == cuts.count || words[next].start < cuts[column] { next += 1 }
      return first == next ? 0..<0 : words[first].bytes.lowerBound..<words[next - 1].bytes.upperBound
    }
  }
}
