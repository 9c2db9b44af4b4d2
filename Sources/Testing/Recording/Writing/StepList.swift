import FacetWorkspace

/// The `steps` of a recording.
///
/// Inputs that come in quick succession are written as if all had come at the moment of the last, where that
/// can make no difference. This is what turns keys into one `type`.
struct StepList {
  /// Inputs that are written with no time between them.
  private struct Burst {
    let start: TrackingClock.Mark
    var time: Duration
    var lines: [RecordedStep]
  }

  private static let shortestPause = Duration.seconds(1)
  private static let longestBurst = 32

  /// Lines that will not change, and the moment at which they end.
  private var settled: (lines: [RecordedStep], time: Duration) = ([], .zero)
  private var burst: Burst?
  private var proposed: (line: RecordedStep, mark: TrackingClock.Mark)?

  /// Adds a step for the very start.
  mutating func begin(with line: RecordedStep) { settled.lines.append(line) }

  /// Adds an input that is about to be acted on.
  mutating func propose(_ line: RecordedStep, at mark: TrackingClock.Mark) { proposed = (line, mark) }

  mutating func withdraw() { proposed = nil }

  /// Keeps the proposed input. `sleepers` are those that are left, now that it has been acted on.
  mutating func accept(sleepers: [Int]) {
    guard let (line, mark) = proposed.take() else { return }
    guard var current = burst, Self.canExtend(current, to: mark, sleepers: sleepers) else {
      if let burst { settled = (settled.lines + lines(of: burst), burst.time) }
      burst = Burst(start: mark, time: mark.time, lines: [line])
      return
    }
    current.time = mark.time
    let joined = current.lines.last?.joined(with: line)
    if joined != nil { current.lines.removeLast() }
    current.lines.append(joined ?? line)
    burst = current
  }

  /// The lines that have become final since the last call.
  mutating func takeSettled() -> [RecordedStep] { exchange(&settled.lines, with: []) }

  /// The lines that may yet change, and the time that has passed since.
  func unsettled(upTo end: Duration) -> [RecordedStep] {
    var (lines, time) = (burst.map(lines) ?? [], burst?.time ?? settled.time)
    if let (line, mark) = proposed {
      lines += Self.advance(by: mark.time - time) + [line]
      time = mark.time
    }
    return lines + Self.advance(by: end - time)
  }

  private func lines(of burst: Burst) -> [RecordedStep] {
    Self.advance(by: burst.time - settled.time) + burst.lines
  }

  private static func advance(by duration: Duration) -> [RecordedStep] {
    duration > .zero ? [.step("advance", .string(duration.spelled))] : []
  }

  private static func canExtend(_ burst: Burst, to mark: TrackingClock.Mark, sleepers: [Int]) -> Bool {
    guard burst.lines.count < longestBurst else { return false }
    guard mark.time > burst.time else { return true }
    return mark.time - burst.time < shortestPause && mark.uses == burst.start.uses
      // A timer that the burst stopped must not get to fire, nor one that it started be put off.
      && burst.start.nextDeadline.map { mark.time < $0 } ?? true
      && !sleepers.contains { (burst.start.nextSleeper..<mark.nextSleeper).contains($0) }
  }
}
