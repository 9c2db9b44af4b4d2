import FacetUI

/// The lines that match a filter, as far as they have been searched.
struct Matches: Codable, Equatable, Sendable {
  /// How much one step of a search does, in bytes: a millisecond or two.
  private static let stepSize = 1 << 20
  /// What a line costs besides its bytes, if it is plain and if its escape sequences must be parsed.
  private static let lineCost = (plain: 50, styled: 300)

  /// In rising order.
  private(set) var numbers = ChunkedArray<Int>()
  /// The number of the first line that has not been searched.
  private(set) var searched = 0

  /// Searches the next stretch of lines, and lets go of those that have been dropped.
  mutating func searchSome(of lines: LineBuffer, for pattern: Pattern) {
    numbers.removeFirst(numbers.partitionIndex { $0 >= lines.startIndex })
    searched = max(searched, lines.startIndex)
    var budget = Self.stepSize
    while searched < lines.endIndex, budget > 0 {
      let line = lines[searched]
      budget -= line.count + Self.lineCost.plain
      if line.hasControls {
        budget -= Self.lineCost.styled
        if pattern.occurs(inShown: line) || line.revealingOverwritten().map(pattern.occurs(inShown:)) == true
        {
          numbers.append(searched)
        }
      } else if pattern.occurs(in: line) {
        numbers.append(searched)
      }
      searched += 1
    }
  }

  /// Takes back the verdict on a last line that is about to grow.
  mutating func forget(from number: Int) {
    if numbers.last == number { numbers.removeLast() }
    searched = min(searched, number)
  }
}
