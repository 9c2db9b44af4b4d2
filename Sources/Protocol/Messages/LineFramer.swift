import FacetKernel

/// Cuts a stream of bytes into lines of JSON, wherever its reads happen to end.
///
/// Blank lines are skipped, and so is a byte order mark, which joined files can carry on any line.
package struct LineFramer {
  /// A parsed line, or why it was refused.
  package typealias Line = Result<Value, FacetError>

  private let limit: Int
  private var partial: [UInt8] = []
  /// Whether the rest of this line is dropped, because it has been refused already.
  private var isDiscarding = false

  package init(limit: Int = 16 << 20) { self.limit = limit }

  /// Hands over each line that `bytes` complete. One past the limit is refused without waiting for its end.
  package mutating func feed(_ bytes: [UInt8], to receive: (Line) -> Void) {
    var rest = bytes[...]
    while !rest.isEmpty { takeLine(from: &rest).map(receive) }
  }

  /// Takes bytes up to the first line feed, or all, and returns the line that they complete or make too long.
  package mutating func takeLine(from bytes: inout ArraySlice<UInt8>) -> Line? {
    var line: Line?
    let count = bytes.withUnsafeBufferPointer { bytes in
      let end = bytes.firstLineFeed(from: 0) ?? bytes.count
      take(UnsafeBufferPointer(rebasing: bytes[..<end]), endsLine: end < bytes.count) { line = $0 }
      return end + 1
    }
    bytes = count < bytes.count ? bytes.dropFirst(count) : []
    return line
  }

  /// Hands over a last line that has no line feed.
  package mutating func finish(to receive: (Line) -> Void) {
    take(UnsafeBufferPointer(start: nil, count: 0), endsLine: true, receive)
  }

  private mutating func take(_ piece: UnsafeBufferPointer<UInt8>, endsLine: Bool, _ receive: (Line) -> Void) {
    defer { if endsLine { isDiscarding = false } }
    guard !isDiscarding else { return }
    let carriageReturns = (piece.last ?? partial.last) == UInt8(ascii: "\r") ? 1 : 0
    if partial.count + piece.count - carriageReturns > limit {
      (partial, isDiscarding) = ([], true)
      let size = limit.isMultiple(of: 1 << 20) ? "\(limit >> 20) MiB" : "\(limit) bytes"
      receive(.failure(FacetError(.tooLarge, "the line is longer than the limit of \(size)")))
    } else if !endsLine {
      partial += piece
    } else if partial.isEmpty {
      Self.parse(piece, receive)
    } else {
      partial += piece
      partial.withUnsafeBufferPointer { Self.parse($0, receive) }
      partial = []
    }
  }

  private static func parse(_ line: UnsafeBufferPointer<UInt8>, _ receive: (Line) -> Void) {
    let hasMark = line.count >= 3 && line[0] == 0xEF && line[1] == 0xBB && line[2] == 0xBF
    let text = UnsafeBufferPointer(rebasing: line.dropFirst(hasMark ? 3 : 0))
    guard text.contains(where: { $0 != 0x20 && $0 != 0x09 && $0 != 0x0D }) else { return }
    receive(JSONParser.parse(text).mapError { FacetError($0.code, $0.message + advice(on: text)) })
  }

  /// What to do about a line that is not JSON, if the likely cause is how the stream was written.
  private static func advice(on text: UnsafeBufferPointer<UInt8>) -> String {
    if text.prefix(4).contains(0) { return "; the stream must be UTF-8, not UTF-16" }
    let trimmed = text.last == 0x0D ? text.dropLast() : text[...]
    if trimmed.contains(0x0D) { return "; lines must end in a line feed, not a carriage return alone" }
    return trimmed.last.map("[{,".utf8.contains) == true ? "; each message must be on one line" : ""
  }
}
