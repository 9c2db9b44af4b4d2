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
  /// Why some lines could not be searched.
  private(set) var problem: String?

  /// Searches the next stretch of lines, and lets go of those that have been dropped.
  mutating func searchSome(of lines: LineBuffer, for filter: Filter) {
    numbers.removeFirst(numbers.partitionIndex { $0 >= lines.startIndex })
    searched = max(searched, lines.startIndex)
    var budget = Self.stepSize
    while searched < lines.endIndex, budget > 0 {
      let line = lines[searched]
      budget -= line.count + Self.lineCost.plain
      let hasControls = line.hasControls
      if hasControls { budget -= Self.lineCost.styled }
      do {
        if try hasControls ? filter.occurs(inStyled: line) : filter.occurs(in: line) {
          numbers.append(searched)
        }
      } catch {
        // It has used up its steps, and so this step's time.
        (problem, budget) = (error.message, 0)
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

extension Filter {
  fileprivate func occurs(inStyled line: ArraySlice<UInt8>) throws(FacetError) -> Bool {
    if try occurs(inShown: line) { return true }
    guard let whole = line.revealingOverwritten() else { return false }
    return try occurs(inShown: whole)
  }
}
