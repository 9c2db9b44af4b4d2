import FacetScreen

/// Keeps a key that is being held from answering a question.
///
/// A terminal reports a repeat as it does a press. So while a question is open, the same key as the last waits a
/// moment, and is dropped if another follows it sooner than a finger could.
struct HeldKeyFilter {
  /// Longer than the time between repeats on any usual keyboard.
  private static let gap = Duration.milliseconds(150)

  private var last: (input: Input, time: ContinuousClock.Instant)?
  private var isWaiting = false

  /// When the key that waits is known to have been pressed once.
  var deadline: ContinuousClock.Instant? { isWaiting ? last.map { $0.time + Self.gap } : nil }

  /// Returns the inputs to act on now.
  mutating func pass(_ inputs: [Input], isAsking: Bool, at time: ContinuousClock.Instant) -> [Input] {
    guard isAsking else {
      (last, isWaiting) = (inputs.last.map { ($0, time) } ?? last, false)
      return inputs
    }
    var passed: [Input] = []
    if let deadline, deadline <= time { passed += release() }
    for input in inputs {
      if let last, last.input == input, case .key(let key) = input, key.character != nil || key.code == .enter
      {
        isWaiting = time - last.time >= Self.gap
      } else {
        passed += release() + [input]
      }
      last = (input, time)
    }
    return passed
  }

  private mutating func release() -> [Input] {
    exchange(&isWaiting, with: false) ? last.map { [$0.input] } ?? [] : []
  }
}
