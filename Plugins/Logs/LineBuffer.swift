import FacetUI

/// Lines as the bytes that they came in, with an index. A line keeps its number when older ones are dropped.
///
/// Copies share their blocks, so an append costs little however many lines there are, and so does `==`.
struct LineBuffer: Equatable, Sendable {
  /// Whole lines, side by side.
  private struct Block: Equatable {
    let firstLine: Int
    /// Where the first line starts. A chunk is kept as it came, with the ends of its neighbours' lines.
    let start: Int
    var bytes: [UInt8]
    var newlines: [UInt32] = []

    var endLine: Int { firstLine + newlines.count }
    var memory: Int { bytes.count + newlines.count * MemoryLayout<UInt32>.stride }

    /// Without its line ending.
    func range(ofLine number: Int) -> Range<Int> {
      let index = number - firstLine
      let (first, end) = (index == 0 ? start : Int(newlines[index - 1]) + 1, Int(newlines[index]))
      return first..<(end > first && bytes[end - 1] == .carriageReturn ? end - 1 : end)
    }
  }

  /// Longer lines are clipped.
  static let lineLimit = 64 << 10
  /// Less than this is copied into a shared block, so that a log that grows a line at a time has few.
  private static let smallBlock = 32 << 10
  /// The lines of most logs are longer than this, on average.
  private static let shortLine = 64

  private(set) var startIndex = 0
  /// The number of the line that the next bytes will go to.
  private(set) var firstUnfinished = 0
  /// The bytes that the finished lines and their index take.
  private(set) var memory = 0
  /// The last line, if its newline has not come yet.
  private var unfinished: [UInt8] = []
  private var blocks: [Block] = []
  /// The first bytes of the latest file or run.
  var opening = Opening()
  /// The numbers of the lines that were clipped as they came, in rising order.
  private var clippedLines: [Int] = []
  /// The last few lines of each of the latest runs. The very last are often the command's own complaints.
  private var runEndings: [[UInt8]] = []

  /// Adds bytes, which may start and end anywhere in a line.
  mutating func append(_ bytes: [UInt8]) {
    var start = 0
    if !unfinished.isEmpty, let newline = bytes[...].position(of: .newline) {
      extendUnfinished(with: bytes[..<newline])
      endLine()
      start = newline + 1
    }
    let end = bytes[start...].lastIndex(of: .newline).map { $0 + 1 } ?? start
    if start < end { addLines(bytes, in: start..<end) }
    extendUnfinished(with: bytes[end...])
  }

  /// Ends the last line, if it lacks its newline.
  mutating func endLine() {
    guard !unfinished.isEmpty else { return }
    addLines(unfinished + [.newline], in: 0..<unfinished.count + 1)
    unfinished = []
  }

  /// Ends the output of one run of a command.
  mutating func endRun() {
    endLine()
    let new = indices.suffix(4).map { Array(self[$0]) }.filter { !runEndings.contains($0) }
    runEndings = (runEndings + new).suffix(256)
  }

  /// Whether a line was among the last of a run.
  func endedARun(_ line: ArraySlice<UInt8>) -> Bool {
    runEndings.contains { $0.count == line.count && $0[...] == line }
  }

  /// Drops the oldest lines until both limits are met.
  mutating func trim(toLines lineLimit: Int, bytes byteLimit: Int) {
    startIndex = Swift.max(startIndex, endIndex - lineLimit)
    defer { clippedLines.removeFirst(clippedLines.partitionIndex { $0 >= startIndex }) }
    while let oldest = blocks.first, oldest.endLine <= startIndex || (memory > byteLimit && blocks.count > 1)
    {
      startIndex = Swift.max(startIndex, oldest.endLine)
      memory -= blocks.removeFirst().memory
    }
  }

  private mutating func extendUnfinished(with bytes: ArraySlice<UInt8>) {
    unfinished += bytes
    let line = Self.clipped(unfinished[...])
    if line.bytes.count < unfinished.count { unfinished = Array(line.bytes) }
    if line.isClipped, clippedLines.last != firstUnfinished { clippedLines.append(firstUnfinished) }
  }

  private mutating func addLines(_ bytes: [UInt8], in range: Range<Int>) {
    var block: Block
    var added = range
    if range.count >= Self.smallBlock {
      block = Block(firstLine: firstUnfinished, start: range.lowerBound, bytes: bytes)
      // An index that grows touches fresh pages each time, which takes longer than filling it.
      block.newlines.reserveCapacity(range.count / Self.shortLine)
    } else {
      let hasRoom = blocks.last.map { $0.bytes.count < Self.smallBlock } ?? false
      block = hasRoom ? blocks.removeLast() : Block(firstLine: firstUnfinished, start: 0, bytes: [])
      memory -= block.memory
      added = block.bytes.count..<block.bytes.count + range.count
      block.bytes += bytes[range]
    }
    block.bytes[added].appendPositions(of: .newline, to: &block.newlines)
    memory += block.memory
    firstUnfinished = block.endLine
    blocks.append(block)
  }

  /// The start of an overlong line; or, of a progress report, the part after its last carriage return.
  private static func clipped(_ line: ArraySlice<UInt8>) -> (bytes: ArraySlice<UInt8>, isClipped: Bool) {
    guard line.count > lineLimit else { return (line, false) }
    // A file that is truncated under its writer gets a run of NULs, which must not crowd out the text after it.
    let line = line.position(of: 0) == nil ? line : line.filter { $0 != 0 }[...]
    guard line.count > lineLimit else { return (line, false) }
    return (
      line[(line.dropLast().lastIndex(of: .carriageReturn) ?? line.startIndex)...].prefix(lineLimit), true
    )
  }
}

extension LineBuffer: RandomAccessCollection {
  var endIndex: Int { firstUnfinished + (unfinished.isEmpty ? 0 : 1) }

  /// A line, without its line ending.
  subscript(number: Int) -> ArraySlice<UInt8> { Self.clipped(stored(number)).bytes }

  /// Whether a part of a line was left out.
  func isClipped(_ number: Int) -> Bool {
    clippedLines.dropFirst(clippedLines.partitionIndex { $0 >= number }).first == number
      || Self.clipped(stored(number)).isClipped
  }

  /// Passes a line to `body`, and then each later one that it names, at a fraction of the subscript's cost.
  func visitLines(from first: Int, _ body: (_ number: Int, _ line: Bytes) -> Int?) {
    var next: Int? = first
    while let number = next, number < endIndex {
      guard number < firstUnfinished else {
        next = self[number].withUnsafeBufferPointer { body(number, $0) }
        continue
      }
      let block = blocks[blocks.partitionIndex { $0.endLine > number }]
      block.bytes.withUnsafeBufferPointer { bytes in
        while let number = next, number < block.endLine {
          let range = block.range(ofLine: number)
          next =
            range.count > Self.lineLimit
            ? self[number].withUnsafeBufferPointer { body(number, $0) }
            : body(number, Bytes(rebasing: bytes[range]))
        }
      }
    }
  }

  /// Passes on each line that holds a text, of some finished lines from `first` on, by searching them as one. That is
  /// only right for lines that are shown as they are stored. It returns the first line after those, and their size.
  func searchPlainLines(from first: Int, for text: TextSearch, found: (Int) -> Void) -> (end: Int, size: Int)
  {
    guard first < firstUnfinished else { return (first, 0) }
    let block = blocks[blocks.partitionIndex { $0.endLine > first }]
    let start = block.range(ofLine: first).lowerBound
    return block.bytes.withUnsafeBufferPointer { bytes in
      // No line that ends within this reach has been clipped.
      let reach = Bytes(rebasing: bytes.prefix(start + Self.lineLimit)).offsetOfControl(from: start)
      var (line, offset) = (first - block.firstLine, start)
      let end = block.newlines.partitionIndex { $0 >= reach }
      guard end > line else { return (first, 0) }
      let lines = Bytes(rebasing: bytes[..<Int(block.newlines[end - 1])])
      while line < end, let match = text.firstOffset(in: lines, from: offset) {
        while block.newlines[line] < match { line += 1 }
        if match + text.text.utf8.count <= block.newlines[line] { found(block.firstLine + line) }
        (offset, line) = (Int(block.newlines[line]) + 1, line + 1)
      }
      return (block.firstLine + end, lines.count + 1 - start)
    }
  }

  /// Whether some finished lines are known at a glance to be UTF-8. That takes few bytes, which lie side by side.
  func isPlainlyValid(_ numbers: ClosedRange<Int>) -> Bool {
    guard numbers.upperBound < firstUnfinished else { return false }
    let block = blocks[blocks.partitionIndex { $0.endLine > numbers.lowerBound }]
    guard numbers.upperBound < block.endLine else { return false }
    let range =
      block.range(ofLine: numbers.lowerBound).lowerBound..<block.range(ofLine: numbers.upperBound).upperBound
    guard range.count <= Self.lineLimit else { return false }
    return block.bytes[range].withUnsafeBufferPointer { bytes in
      bytes.reduce(0, |) < 0x80 || String(validating: bytes, as: UTF8.self) != nil
    }
  }

  private func stored(_ number: Int) -> ArraySlice<UInt8> {
    guard number < firstUnfinished else {
      return unfinished.dropLast(unfinished.last == .carriageReturn ? 1 : 0)
    }
    let block = blocks[blocks.partitionIndex { $0.endLine > number }]
    return block.bytes[block.range(ofLine: number)]
  }
}

/// Like a `ChunkedArray`, it travels as `{count}`: clients get lines through the list's window.
extension LineBuffer: Codable {
  private struct Summary: Codable {
    let count: Int
  }

  init(from decoder: any Decoder) throws { _ = try Summary(from: decoder) }

  func encode(to encoder: any Encoder) throws { try Summary(count: count).encode(to: encoder) }
}
