import FacetKernel
import FacetProtocol
import Testing

struct LineFramerTests {
  private static let tooLong = LineFramer.Line.failure(
    FacetError(.tooLarge, "the line is longer than the limit of 8 bytes"))

  private func lines(of pieces: [[UInt8]], limit: Int = 8) -> [LineFramer.Line] {
    var framer = LineFramer(limit: limit)
    var lines: [LineFramer.Line] = []
    for piece in pieces { framer.feed(piece) { lines.append($0) } }
    framer.finish { lines.append($0) }
    return lines
  }

  @Test func linesAreTheSameWhereverReadsEnd() {
    let bytes = Array("\u{FEFF}1\r\n\n \t\r\n\"你\"\n123456789\n12345678\r\n[2]".utf8)
    let expected = [.success(1), .success("你"), Self.tooLong, .success(12_345_678), .success([2])]
    for first in 0...bytes.count {
      for second in first...bytes.count {
        let pieces = [bytes[..<first], bytes[first..<second], bytes[second...]].map(Array.init)
        #expect(lines(of: pieces) == expected)
      }
    }
  }

  @Test func aLinePastTheLimitIsRefusedOnceAndBeforeItEnds() {
    var framer = LineFramer(limit: 8)
    var lines: [LineFramer.Line] = []
    for _ in 0..<100 { framer.feed(Array("11111".utf8)) { lines.append($0) } }
    #expect(lines == [Self.tooLong])
    framer.feed(Array("1\n2\n".utf8)) { lines.append($0) }
    #expect(lines == [Self.tooLong, .success(2)])
  }

  @Test(arguments: [
    ("nul", "invalid JSON at byte 1: expected a value, found 'n'"),
    ("{\r", "; each message must be on one line"),
    ("1\r2", "; lines must end in a line feed, not a carriage return alone"),
    ("{\0}\0", "; the stream must be UTF-8, not UTF-16"),
  ])
  func aBadLineIsExplainedAndSpoilsNoOther(line: String, ending: String) throws {
    let lines = lines(of: [Array(line.utf8), Array("\n1\n".utf8)])
    let error = try #require(throws: FacetError.self) { try lines.first?.get() }
    #expect(error.message.hasSuffix(ending))
    #expect(lines.dropFirst() == [.success(1)])
  }
}
