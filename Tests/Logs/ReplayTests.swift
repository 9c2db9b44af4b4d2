import FacetTesting
import Testing

@testable import FacetLogs

struct ReplayTests {
  /// The log after each run has printed its words as lines, in chunks of `size` bytes.
  private func log(after runs: [String], size: Int = .max) -> String {
    var log = LineBuffer()
    for run in runs {
      var (replay, rest) = (Replay(), Array(run.replacing(" ", with: "\r\n").utf8)[...])
      while !rest.isEmpty {
        log.append(replay.newPart(of: Array(rest.prefix(size)), after: log))
        rest = rest.dropFirst(size)
      }
      log.append(replay.end(after: log))
      log.endRun()
    }
    return log.map { String(decoding: $0, as: UTF8.self) }.joined(separator: " ")
  }

  @Test(arguments: [
    (["a b", "a b", "a b"], "a b"),
    (["a b c d e f", "e f g"], "a b c d e f g"),
    (["a a", "a a a"], "a a a"),
    (["a b lost", "refused", "refused", "a b c"], "a b lost refused c"),
    (["banner a b c d e", "banner d e f"], "banner a b c d e f"),
    (["a b par", "a b partial"], "a b par partial"),
    (["start a b c d e", "start f"], "start a b c d e start f"),
    (["start a b c d e", "start"], "start a b c d e start"),
    (["a b", "c a b"], "a b c a b"),
  ])
  func onlyWhatContinuesToAnEarlierEndIsLeftOut(runs: [String], expected: String) {
    for size in [1, 2, .max] { #expect(log(after: runs, size: size) == expected) }
  }

  @Test func overlappingTailsGiveEachLineOnce() {
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<100 {
      var (end, runs) = (0, [String]())
      for _ in 0..<5 {
        let start = Int.random(in: 0...end, using: &generator)
        end += Int.random(in: 0...9, using: &generator)
        runs.append((start..<end).map { "\($0) " }.joined())
      }
      let size = Int.random(in: 1...20, using: &generator)
      #expect(log(after: runs, size: size) == (0..<end).map(String.init).joined(separator: " "), "\(runs)")
    }
  }
}
