import FacetUI

/// The lines that match a filter, as far as they have been searched.
struct Matches: Codable, Equatable, Sendable {
  private enum CodingKeys: CodingKey { case numbers, searched, problem }

  /// How much one step of a search does, in bytes: a millisecond or two.
  private static let stepSize = 4 << 20

  /// In rising order.
  private(set) var numbers = ChunkedArray<Int>()
  /// The number of the first line that has not been searched.
  private(set) var searched = 0
  /// Why some lines could not be searched.
  private(set) var problem: String?
  /// Of the lines from `searched` up to `end`, a wider filter has ruled out all but these.
  private var candidates = Candidates()

  /// A search for a filter that can match no line that the last one did not.
  var narrowed: Matches {
    var lines = numbers
    lines.append(contentsOf: candidates.lines.dropFirst(candidates.position(of: searched)))
    var matches = Matches()
    matches.candidates = Candidates(lines: lines, end: max(searched, candidates.end))
    return matches
  }

  /// Searches the next stretch of lines, and lets go of those that have been dropped.
  mutating func searchSome(of lines: LineBuffer, for filter: Filter) {
    numbers.removeFirst(numbers.partitionIndex { $0 >= lines.startIndex })
    searched = max(searched, lines.startIndex)
    var tester = LineTester(filter)
    var position = candidates.position(of: searched)
    searched = candidates.next(from: searched, position: &position)
    var work = 0
    while let text = filter.literal, searched >= candidates.end, work < Self.stepSize {
      let (end, size) = lines.searchPlainLines(from: searched, for: text) { numbers.append($0) }
      guard end > searched else { break }
      (searched, work) = (end, work + size)
    }
    lines.visitLines(from: searched) { number, line in
      guard work < Self.stepSize else { return nil }
      if tester.admits(line) { numbers.append(number) }
      searched = candidates.next(from: number + 1, position: &position)
      return work + tester.work < Self.stepSize && tester.problem == nil ? searched : nil
    }
    problem = tester.problem ?? problem
    if searched >= candidates.end { candidates = Candidates() }
  }

  /// Takes back the verdict on a last line that is about to grow.
  mutating func forget(from number: Int) {
    if numbers.last == number { numbers.removeLast() }
    if candidates.lines.last == number { candidates.lines.removeLast() }
    (searched, candidates.end) = (min(searched, number), min(candidates.end, number))
  }
}

private struct Candidates: Equatable {
  var lines = ChunkedArray<Int>()
  var end = 0

  func position(of number: Int) -> Int { lines.partitionIndex { $0 >= number } }

  /// The first line from `number` on that may match. `position` is that of the first candidate not yet given.
  func next(from number: Int, position: inout Int) -> Int {
    guard number < end else { return number }
    defer { position += 1 }
    return position < lines.count ? lines[position] : end
  }
}
