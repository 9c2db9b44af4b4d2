import FacetKernel
import Testing

struct ChunkedArrayTests {
  @Test func itAgreesWithAnArrayThroughRandomEdits() {
    var generator = SeededGenerator(seed: 3)
    var chunked = ChunkedArray<Int>()
    var plain: [Int] = []
    for round in 0..<120 {
      let (before, plainBefore) = (chunked, plain)
      let start = Int.random(in: 0...plain.count, using: &generator)
      let end = Int.random(in: start...plain.count, using: &generator)
      let fresh = Array(round..<round + [0, 1, 1_023, 1_024, 1_500][round % 5])
      switch Int.random(in: 0..<4, using: &generator) {
      case 0:
        chunked.append(contentsOf: fresh)
        plain += fresh
      case 1:
        chunked.removeFirst(start)
        plain.removeFirst(start)
      case 2 where start < plain.count:
        (chunked[start], plain[start]) = (-1, -1)
      default:
        chunked.replaceSubrange(start..<end, with: fresh)
        plain.replaceSubrange(start..<end, with: fresh)
      }
      #expect(Array(chunked) == plain)
      #expect(Array(before) == plainBefore)
      #expect(chunked == ChunkedArray(plain))
      #expect((chunked == before) == (plain == plainBefore))
    }
  }

  @Test func comparingAfterAnEditLooksAtOneChunk() {
    struct Counted: Equatable {
      let comparisons: Locked<Int>
      var number = 0

      static func == (left: Self, right: Self) -> Bool {
        left.comparisons.withLock { $0 += 1 }
        return left.number == right.number
      }
    }
    let comparisons = Locked(0)
    let original = ChunkedArray(repeating: Counted(comparisons: comparisons), count: 50_000)
    var edited = original
    edited[49_999].number = 1
    #expect(edited != original)
    #expect(comparisons.current <= 1_024)
  }
}
