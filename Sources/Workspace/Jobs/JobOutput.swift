/// The lines that a job has printed, on either stream, in the order that they ended. Any thread may use it.
final class JobOutput: Sendable {
  /// Past this, the oldest lines go.
  static let byteLimit = 4 << 20
  /// What a line counts for besides its text, which bounds the memory of many short ones.
  private static let lineCost = 16
  private static let longestLine = 16 << 10
  private static let newline = UInt8(ascii: "\n")

  /// One of a program's two streams.
  private struct Stream {
    var unfinished: [UInt8] = []
    var lastWorded: [UInt8] = []
  }

  private struct State {
    var lines: ArraySlice<[UInt8]> = []
    var size = 0
    var droppedCount = 0
    /// The first line of stderr that calls itself an error.
    var firstError: String?
    var streams = [Stream(), Stream()]
    var unfinished: [[UInt8]] { streams.map(\.unfinished).filter { !$0.isEmpty } }
  }

  private let state = Locked(State())

  var lineCount: Int { state.withLock { $0.lines.count + $0.unfinished.count } }
  /// How many lines at the start were let go.
  var droppedCount: Int { state.withLock { $0.droppedCount } }

  /// The last line with anything on it of stdout and of stderr, as plain text.
  var lastLines: (result: String?, complaint: String?) {
    let texts = state.withLock { $0.streams }.map { stream in
      [stream.unfinished, stream.lastWorded].lazy.compactMap(Self.words).first
    }
    return (texts[0], texts[1])
  }

  /// The line that best says why it failed. Hints and usage often come after that.
  var cause: String? { state.withLock { $0.firstError } ?? lastLines.complaint ?? lastLines.result }

  /// A line with its escape sequences, or nothing if there is no such line.
  func line(at index: Int) -> String {
    let bytes = state.withLock { state in
      state.lines.dropFirst(index).first
        ?? state.unfinished.dropFirst(max(index - state.lines.count, 0)).first
    }
    return String(decoding: bytes ?? [], as: UTF8.self)
  }

  func append(_ chunk: Program.Chunk) {
    state.withLock { state in
      for (index, bytes) in [chunk.stdout, chunk.stderr].enumerated() {
        Self.append(bytes[...], to: index, in: &state)
      }
      while state.size > Self.byteLimit, let oldest = state.lines.popFirst() {
        state.size -= oldest.count + Self.lineCost
        state.droppedCount += 1
      }
    }
  }

  private static func append(_ bytes: ArraySlice<UInt8>, to index: Int, in state: inout State) {
    var rest = bytes
    while !rest.isEmpty {
      let room = rest.prefix(longestLine - state.streams[index].unfinished.count)
      let end = room.firstIndex(of: newline)
      state.streams[index].unfinished += room[..<(end ?? room.endIndex)]
      rest = rest[(end.map { $0 + 1 } ?? room.endIndex)...]
      guard end != nil || state.streams[index].unfinished.count == longestLine else { return }
      let line = exchange(&state.streams[index].unfinished, with: [])
      if line.contains(where: { $0 > 32 }), line.first != 0x1B || words(of: line) != nil {
        state.streams[index].lastWorded = line
      }
      if index == 1, state.firstError == nil, let start = words(of: Array(line.prefix(32)))?.lowercased(),
        start.hasPrefix("error") || start.hasPrefix("fatal")
      {
        state.firstError = words(of: line)
      }
      state.lines.append(line)
      state.size += line.count + lineCost
    }
  }

  private static func words(of line: [UInt8]) -> String? {
    let text = String(strippingANSI: line)
    return text.allSatisfy(\.isWhitespace) ? nil : text
  }
}
