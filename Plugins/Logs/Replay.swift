/// Leaves out the lines that a command prints again when it is run anew, as `tail` and `docker logs` do.
///
/// Lines count as repeats if the log has them in the same order, and they reach to where an earlier run ended.
/// Until they do they are held back, as a program that starts afresh often begins with the same words.
struct Replay: Codable, Equatable, Sendable {
  /// A command that has said nothing for this long has no more to repeat.
  static let patience = Duration.seconds(1)

  /// How many lines have been left out.
  private(set) var repeatCount = 0
  /// Whether all that comes from now on is new.
  private(set) var isOver = false
  /// The number of the line after the last one that was met again.
  private var position = 0
  /// The lines of the log that have been met again, but may yet be new.
  private var held: [Range<Int>] = []
  private var unfinished: [UInt8] = []

  private enum CodingKeys: CodingKey { case repeatCount }

  /// The part of a run's next bytes that is known to be new. Until there is any, `log` must not change.
  mutating func newPart(of bytes: [UInt8], after log: LineBuffer) -> [UInt8] {
    guard !isOver else { return bytes }
    var rest = (unfinished + bytes)[...]
    while let newline = rest.position(of: .newline), meet(rest[..<newline], in: log) {
      rest = rest[(newline + 1)...]
    }
    unfinished = Array(rest)
    let hasNewLine = rest.position(of: .newline) != nil || rest.count > 16 * LineBuffer.lineLimit
    return hasNewLine ? end(after: log) : []
  }

  /// Gives up all that was held back. A last line with no newline is taken as it stands.
  mutating func end(after log: LineBuffer) -> [UInt8] {
    if !unfinished.isEmpty, meet(unfinished[...], in: log) { unfinished = [] }
    defer { (isOver, held, unfinished) = (true, [], []) }
    return held.joined().flatMap { log[$0] + [.newline] } + unfinished
  }

  /// Whether the log has the line, past those that were met before.
  private mutating func meet(_ line: ArraySlice<UInt8>, in log: LineBuffer) -> Bool {
    let text = line.dropLast(line.last == .carriageReturn ? 1 : 0).prefix(LineBuffer.lineLimit)
    var found: Int?
    log.visitLines(from: max(position, log.startIndex)) { number, old in
      guard old.count == text.count, old.elementsEqual(text) else { return number + 1 }
      found = number
      return nil
    }
    guard let found else { return false }
    let start = held.last?.upperBound == found ? held.removeLast().lowerBound : found
    held.append(start..<found + 1)
    position = found + 1
    if log.endedARun(text) { repeatCount += exchange(&held, with: []).joined().count }
    return true
  }
}
