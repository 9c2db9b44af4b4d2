import FacetUI

/// Output as a table. Columns are divided by a tab or by two spaces, so `4 (2m ago)` is one cell.
struct Cells {
  private static let columnLimit = 64

  let rows: [[Text]]

  init(_ output: String) {
    rows = output.utf8.split(separator: UInt8(ascii: "\n"))
      .map { Self.cells(of: Text(ansi: String(Substring($0)))) }
      .filter { !$0.isEmpty }
  }

  private static func cells(of line: Text) -> [Text] {
    let (space, tab) = (UInt8(ascii: " "), UInt8(ascii: "\t"))
    var rest = Array(line.plainText.utf8).drop { $0 == space }
    var ranges: [Range<Int>] = []
    while !rest.isEmpty {
      let start = rest.startIndex
      let gap = rest.indices.first { index in
        rest[index] == tab
          || (rest[index] == space && [nil, space, tab].contains(rest[(index + 1)...].first))
      }
      guard let gap, ranges.count < columnLimit - 1 else {
        ranges.append(start..<rest.endIndex)
        break
      }
      ranges.append(start..<gap)
      // A gap takes one tab at most: a second one closes an empty cell.
      rest = rest[gap...].drop { $0 == space }
      if rest.first == tab { rest = rest.dropFirst().drop { $0 == space } }
    }
    return ranges.map(line.slice(utf8:))
  }
}
