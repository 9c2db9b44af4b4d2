import FacetUI
import Testing

@testable import FacetLogs

struct LineBufferTests {
  private func lines(_ chunks: String...) -> [String] {
    var buffer = LineBuffer()
    for chunk in chunks { buffer.append(Array(chunk.utf8)) }
    return buffer.map { String(decoding: $0, as: UTF8.self) }
  }

  @Test func lineEndingsAreNotPartOfALine() {
    #expect(lines("a\r", "\n\nb") == ["a", "", "b"])
    #expect(lines("") == [])
  }

  @Test(arguments: 0..<8 as Range<UInt64>)
  func whereChunksEndMakesNoDifference(seed: UInt64) {
    var generator = SeededGenerator(seed: seed)
    let expected = (0..<400).map {
      [UInt8](repeating: 65 + UInt8($0 % 26), count: .random(in: 0...900, using: &generator))
    }
    var rest = Array(expected.joined(separator: [.newline]) + [.newline])[...]
    var buffer = LineBuffer()
    while !rest.isEmpty {
      let size = Int.random(
        in: 1...([3, 2_000, 90_000].randomElement(using: &generator) ?? 1), using: &generator)
      buffer.append(Array(rest.prefix(size)))
      rest = rest.dropFirst(size)
    }
    #expect(buffer.elementsEqual(expected) { $0 == $1[...] })
  }

  @Test func aLongLineIsClippedInOneChunkOrInMany() {
    let long = String(repeating: "x", count: 50_000)
    #expect(lines(long + long + "\nb").map(\.utf8.count) == [65_536, 1])
    #expect(lines(long, long, long, "\nb").map(\.utf8.count) == [65_536, 1])
  }

  @Test(arguments: [1_000, 70_000, 1_000_000])
  func aRunOfNULsHidesNothingAndAClippedLineIsKnown(chunkSize: Int) {
    let long = String(repeating: "x", count: 70_000)
    let bytes = Array((String(repeating: "\0", count: 70_000) + "ERROR first\n\(long)\n\(long)\rb\nc").utf8)
    var buffer = LineBuffer()
    for start in stride(from: 0, to: bytes.count, by: chunkSize) {
      buffer.append(Array(bytes[start...].prefix(chunkSize)))
    }
    #expect(String(strippingANSI: buffer[0]) == "ERROR first")
    #expect(buffer.indices.map(buffer.isClipped) == [false, true, true, false])
  }

  @Test func aLongProgressReportKeepsItsLastPiece() {
    let report = String(repeating: "working\r", count: 10_000)
    #expect(lines(report, report + "done\r").map { Text(ansi: $0).plainText } == ["done"])
  }

  @Test func theOldestLinesGoAndTheRestKeepTheirNumbers() {
    var buffer = LineBuffer()
    buffer.append(Array("a\nb\nc\nd".utf8))
    buffer.trim(toLines: 2, bytes: .max)
    #expect(buffer.indices == 2..<4 && buffer[2] == ArraySlice("c".utf8))
  }

  @Test(arguments: [(lines: 2_000, bytes: Int.max), (lines: .max, bytes: 200_000)])
  func memoryIsFlatPastEitherLimit(limit: (lines: Int, bytes: Int)) {
    let chunk = Array(String(repeating: String(repeating: "x", count: 99) + "\n", count: 100).utf8)
    var buffer = LineBuffer()
    for _ in 0..<500 {
      buffer.append(chunk)
      buffer.trim(toLines: limit.lines, bytes: limit.bytes)
      #expect(buffer.memory < 260_000)
    }
    #expect(buffer.endIndex == 50_000 && (1_500...2_000).contains(buffer.count))
  }
}
