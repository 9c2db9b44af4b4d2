/// Finds a write that is made again, alike in everything, before the first has been answered.
final class DoubleWriteWatch: Sendable {
  private struct Write {
    let number: Int
    let call: Call
  }

  private struct State {
    var count = 0
    /// Of each channel, unless it has been answered. With another write between them, two alike are no repeat.
    var latest: [Call.Channel: Write] = [:]
    var cancelled: Set<Int> = []
    var repeats: [(first: Int, second: Call)] = []
    var lastRest = Duration.zero
  }

  private let state = Locked(State())

  func intercept(_ call: Call, next: Responder) async throws -> Answer {
    // The workspace itself refuses a job that is running, unless the config allows it.
    guard call.person == nil, call.isWrite else { return try await next(call) }
    let number = state.withLock { state in
      state.count += 1
      let earlier = state.latest.updateValue(Write(number: state.count, call: call), forKey: call.channel)
      if let earlier, (try? earlier.call.arguments) == (try? call.arguments) {
        state.repeats.append((earlier.number, call))
      }
      return state.count
    }
    defer {
      state.withLock { state in
        if Task.isCancelled {
          state.cancelled.insert(number)
        } else if state.latest[call.channel]?.number == number {
          state.latest[call.channel] = nil
        }
      }
    }
    return try await next(call)
  }

  func verify(_ driver: FlowDriver) throws {
    let now = driver.now
    let (repeats, cancelled, hasTimePassed) = state.withLock { state in
      let cancelled = exchange(&state.cancelled, with: [])
      if !cancelled.isEmpty { state.latest = state.latest.filter { !cancelled.contains($1.number) } }
      return (exchange(&state.repeats, with: []), cancelled, exchange(&state.lastRest, with: now) != now)
    }
    for (first, call) in repeats {
      let wasReplaced = cancelled.contains(first)
      if wasReplaced, hasTimePassed || call.viewer == nil || Self.isWrittenByHand(call, in: driver) {
        continue
      }
      throw Hazard.doubleWrite.failure(
        "\(call.feature.quoted) sent the same write again before the first was answered",
        details: ["write: \(try MadeRequest(call))"]
          + (wasReplaced
            ? ["the first was cancelled in this step, but the service may have had it by then"] : []))
    }
  }

  /// In a client where the person chooses even the method, to give up on a request and send it anew is their affair.
  private static func isWrittenByHand(_ call: Call, in driver: FlowDriver) -> Bool {
    guard let method = (call.request as? HTTP)?.method else { return false }
    return (try? driver.viewer.feature(call.feature).state)?.leaves.contains { $0.value == .string(method) }
      == true
  }
}
