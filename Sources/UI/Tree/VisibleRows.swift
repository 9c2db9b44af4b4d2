/// Positions, of which ranges can be hidden. Those that no range hides are the rows.
///
/// It is a segment tree, so that hiding a range of any length, and each look-up, takes logarithmic time.
struct VisibleRows {
  private struct Segment {
    /// How many of the hidden ranges cover all of it, and not all of its parent.
    var covers = 0
    var rows = 0
  }

  /// The root is at 1, and the halves of the segment at `i` are at `2i` and `2i + 1`.
  private var segments: [Segment]
  private let firstLeaf: Int

  init(count: Int) {
    firstLeaf = 1 << (Int.bitWidth - max(count - 1, 0).leadingZeroBitCount)
    segments = Array(repeating: Segment(), count: 2 * firstLeaf)
    for leaf in firstLeaf..<firstLeaf + count { segments[leaf].rows = 1 }
    for index in (1..<firstLeaf).reversed() { recount(index) }
  }

  var count: Int { segments[1].rows }

  mutating func hide(_ range: Range<Int>) { cover(range, by: 1, at: 1, spanning: 0..<firstLeaf) }

  /// Takes back one `hide` of the same range.
  mutating func unhide(_ range: Range<Int>) { cover(range, by: -1, at: 1, spanning: 0..<firstLeaf) }

  func position(ofRow row: Int) -> Int {
    var (index, rest) = (1, row)
    while index < firstLeaf {
      let left = segments[2 * index].rows
      (index, rest) = rest < left ? (2 * index, rest) : (2 * index + 1, rest - left)
    }
    return index - firstLeaf
  }

  /// `nil` if the position is hidden.
  func row(at position: Int) -> Int? {
    var (index, row) = (firstLeaf + position, 0)
    while index > 0 {
      guard segments[index].covers == 0 else { return nil }
      if index > 1, !index.isMultiple(of: 2) { row += segments[index - 1].rows }
      index /= 2
    }
    return row
  }

  private mutating func cover(_ range: Range<Int>, by change: Int, at index: Int, spanning span: Range<Int>) {
    guard range.overlaps(span) else { return }
    if span.clamped(to: range) == span {
      segments[index].covers += change
    } else {
      let middle = span.lowerBound + span.count / 2
      cover(range, by: change, at: 2 * index, spanning: span.lowerBound..<middle)
      cover(range, by: change, at: 2 * index + 1, spanning: middle..<span.upperBound)
    }
    recount(index)
  }

  private mutating func recount(_ index: Int) {
    let uncovered = index >= firstLeaf ? 1 : segments[2 * index].rows + segments[2 * index + 1].rows
    segments[index].rows = segments[index].covers > 0 ? 0 : uncovered
  }
}
