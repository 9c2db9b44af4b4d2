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
    var steps: [RecordedStep]
    var payloadSize: Int
  }

  private static let shortestPause = Duration.seconds(1)
  private static let longestBurst = 32
  /// A burst is written again after every input, so it must not gather a plugin's large views.
  private static let burstPayloadLimit = 8 << 10

  /// Steps that will not change, and the moment at which they end.
  private var settled: (steps: [RecordedStep], time: Duration) = ([], .zero)
  private var burst: Burst?
  private var proposed: (step: RecordedStep, mark: TrackingClock.Mark)?

  /// Adds a step for the very start.
  mutating func begin(with step: RecordedStep) { settled.steps.append(step) }

  /// Adds an input that is about to be acted on.
  mutating func propose(_ step: RecordedStep, at mark: TrackingClock.Mark) { proposed = (step, mark) }

  mutating func withdraw() { proposed = nil }

  /// Keeps the proposed input. `sleepers` are those that are left, now that it has been acted on.
  mutating func accept(sleepers: [Int]) {
    guard let (step, mark) = proposed.take() else { return }
    guard var current = burst, Self.canExtend(current, to: mark, sleepers: sleepers) else {
      if let burst { settled = (settled.steps + steps(of: burst), burst.time) }
      burst = Burst(start: mark, time: mark.time, steps: [step], payloadSize: step.payloadSize)
      return
    }
    current.time = mark.time
    current.payloadSize += step.payloadSize
    let joined = current.steps.last?.joined(with: step)
    if joined != nil { current.steps.removeLast() }
    current.steps.append(joined ?? step)
    burst = current
  }

  /// The steps that have become final since the last call.
  mutating func takeSettled() -> [RecordedStep] { exchange(&settled.steps, with: []) }

  /// The steps that may yet change, and the time that has passed since.
  func unsettled(upTo end: Duration) -> [RecordedStep] {
    var (steps, time) = (burst.map(steps) ?? [], burst?.time ?? settled.time)
    if let (step, mark) = proposed {
      steps += Self.advance(by: mark.time - time) + [step]
      time = mark.time
    }
    return steps + Self.advance(by: end - time)
  }

  private func steps(of burst: Burst) -> [RecordedStep] {
    Self.advance(by: burst.time - settled.time) + burst.steps
  }

  private static func advance(by duration: Duration) -> [RecordedStep] {
    duration > .zero ? [.step("advance", .string(duration.spelled))] : []
  }

  private static func canExtend(_ burst: Burst, to mark: TrackingClock.Mark, sleepers: [Int]) -> Bool {
    guard burst.steps.count < longestBurst, burst.payloadSize < burstPayloadLimit else { return false }
    guard mark.time > burst.time else { return true }
    return mark.time - burst.time < shortestPause && mark.uses == burst.start.uses
      // A timer that the burst stopped must not get to fire, nor one that it started be put off.
      && burst.start.nextDeadline.map { mark.time < $0 } ?? true
      && !sleepers.contains { (burst.start.nextSleeper..<mark.nextSleeper).contains($0) }
  }
}
