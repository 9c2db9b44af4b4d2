import FacetKernel

/// How one array becomes another, found in O(n log n) from the identities of their elements.
struct EditScript {
  /// Positions are those of the array as the edits before have left it.
  enum Edit: Equatable {
    case remove(at: Int)
    /// `element` is its position in the new array.
    case insert(element: Int, at: Int)
    case move(from: Int, to: Int)
  }

  /// For each new element, the old one that it continues, or that it takes the place of.
  private(set) var sources: [Int?]
  private(set) var edits: [Edit] = []

  init<Identity: Hashable>(from old: [Identity], to new: [Identity]) {
    let shorter = min(old.count, new.count)
    let head = (0..<shorter).first { old[$0] != new[$0] } ?? shorter
    let tail =
      (0..<shorter - head).first { old[old.count - 1 - $0] != new[new.count - 1 - $0] } ?? shorter - head
    sources = new.indices.map { $0 < head ? $0 : $0 >= new.count - tail ? $0 - new.count + old.count : nil }
    guard head + tail < max(old.count, new.count) else { return }

    var middle = pairEqualElements(old[head..<old.count - tail], new[head..<new.count - tail])
    edits = Self.edits(for: &middle, oldCount: old.count - head - tail, offset: head)
    for (position, source) in middle.enumerated() { sources[head + position] = source.map { head + $0 } }
  }

  /// Keeps the longest run that is already in order, pairs what is left over between its members, and moves,
  /// inserts and removes the rest.
  private static func edits(for sources: inout [Int?], oldCount: Int, offset: Int) -> [Edit] {
    var isKept = [Bool](repeating: false, count: oldCount)
    for case let source? in sources { isKept[source] = true }

    // Every place that an element leaves or arrives at gets a slot, in one order that suits both arrays.
    var slots = Slots()
    var departures = [Int](repeating: 0, count: oldCount)
    var arrivals: [(element: Int, slot: Int)] = []
    var (old, new) = (0, 0)
    let anchors = longestRisingRun(in: sources) + [(old: oldCount, new: sources.count)]
    for anchor in anchors {
      while old < anchor.old || new < anchor.new {
        if old < anchor.old, isKept[old] {
          departures[old] = slots.append(isTaken: true)
          old += 1
        } else if new < anchor.new, old == anchor.old || sources[new] != nil {
          arrivals.append((new, slots.append(isTaken: false)))
          new += 1
        } else if new < anchor.new {
          (sources[new], isKept[old]) = (old, true)
          slots.append(isTaken: true)
          (old, new) = (old + 1, new + 1)
        } else {
          old += 1
        }
      }
      slots.append(isTaken: true)
      (old, new) = (old + 1, new + 1)
    }

    var edits: [Edit] = isKept.indices.reversed().filter { !isKept[$0] }.map { .remove(at: offset + $0) }
    for (element, slot) in arrivals {
      if let source = sources[element] {
        let origin = slots.vacate(departures[source])
        edits.append(.move(from: offset + origin, to: offset + slots.take(slot)))
      } else {
        edits.append(.insert(element: offset + element, at: offset + slots.take(slot)))
      }
    }
    return edits
  }

  /// The longest increasing subsequence, by patience sorting.
  private static func longestRisingRun(in sources: [Int?]) -> [(old: Int, new: Int)] {
    var ends: [(old: Int, new: Int)] = []
    var predecessors = [(old: Int, new: Int)?](repeating: nil, count: sources.count)
    for case (let position, let source?) in sources.enumerated() {
      let low = ends.partitionIndex { $0.old >= source }
      if low > 0 { predecessors[position] = ends[low - 1] }
      if low == ends.count { ends.append((source, position)) } else { ends[low] = (source, position) }
    }
    guard let last = ends.last else { return [] }
    return sequence(first: last) { predecessors[$0.new] }.reversed()
  }
}

/// Places in a row, some of them taken, that knows each one's position among the taken (a Fenwick tree).
private struct Slots {
  private var counts = [0]

  @discardableResult
  mutating func append(isTaken: Bool) -> Int {
    let slot = counts.count
    counts.append((isTaken ? 1 : 0) + taken(through: slot - 1) - taken(through: slot & (slot - 1)))
    return slot
  }

  mutating func take(_ slot: Int) -> Int { change(slot, by: 1) }
  mutating func vacate(_ slot: Int) -> Int { change(slot, by: -1) }

  private mutating func change(_ slot: Int, by amount: Int) -> Int {
    var index = slot
    while index < counts.count {
      counts[index] += amount
      index += index & -index
    }
    return taken(through: slot - 1)
  }

  private func taken(through slot: Int) -> Int {
    var (sum, index) = (0, slot)
    while index > 0 {
      sum += counts[index]
      index &= index - 1
    }
    return sum
  }
}
