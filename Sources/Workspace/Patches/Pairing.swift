/// For each new element, the offset of an equal old one. No old element is used twice.
func pairEqualElements<Identity: Hashable>(_ old: ArraySlice<Identity>, _ new: ArraySlice<Identity>) -> [Int?]
{
  var sources = [Int?](repeating: nil, count: new.count)
  guard !old.isEmpty, !new.isEmpty else { return sources }

  var numbers: [Identity: Int] = [:]
  func number(_ identity: Identity) -> Int {
    if let known = numbers[identity] { return known }
    numbers[identity] = numbers.count
    return numbers.count - 1
  }
  let (old, new) = (old.map(number), new.map(number))

  // Among repeated elements, pairing first with first would turn one insertion into many moves.
  var isPaired = [Bool](repeating: false, count: old.count)
  for pair in commonSubsequence(old, new) { (sources[pair.new], isPaired[pair.old]) = (pair.old, true) }

  var unpaired = [[Int]](repeating: [], count: numbers.count)
  for offset in old.indices.reversed() where !isPaired[offset] { unpaired[old[offset]].append(offset) }
  for offset in new.indices where sources[offset] == nil { sources[offset] = unpaired[new[offset]].popLast() }
  return sources
}

/// Myers's search costs the length times the number of edits, so it gives up at this many.
private let editLimit = 64

/// A longest common subsequence, or nothing if the arrays are too far apart.
private func commonSubsequence(_ old: [Int], _ new: [Int]) -> [(old: Int, new: Int)] {
  /// A run of equal elements, reached by one edit from the end of the run at index `previous`.
  struct Run {
    var (old, new, length) = (0, 0, 0)
    var previous: Int?
  }

  var runs: [Run] = []
  // The furthest run on each diagonal, after as many edits as there are entries, less one.
  var frontier: [Int] = []
  for edits in 0...editLimit {
    var next: [Int] = []
    for diagonal in 0...edits {
      let removal = diagonal > 0 ? frontier[diagonal - 1] : nil
      let insertion = diagonal < edits ? frontier[diagonal] : nil
      let afterRemoval = removal.map { runs[$0].old + runs[$0].length + 1 } ?? 0
      let afterInsertion = insertion.map { runs[$0].old + runs[$0].length } ?? 0
      var run = Run()
      run.old = max(afterRemoval, afterInsertion)
      run.new = run.old - (2 * diagonal - edits)
      run.previous = afterRemoval > afterInsertion ? removal : insertion
      while run.old + run.length < old.count, run.new + run.length < new.count,
        old[run.old + run.length] == new[run.new + run.length]
      {
        run.length += 1
      }
      if run.old + run.length >= old.count, run.new + run.length >= new.count {
        return sequence(first: run) { $0.previous.map { runs[$0] } }
          .flatMap { run in (0..<run.length).map { (run.old + $0, run.new + $0) } }
      }
      next.append(runs.count)
      runs.append(run)
    }
    frontier = next
  }
  return []
}
