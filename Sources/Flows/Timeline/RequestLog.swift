import FacetKernel

/// Notes when each request of a flow began and ended, and with what. Any thread may use it.
final class RequestLog: Sendable {
  struct Entry: Codable {
    let number: Int
    let feature: String
    let title: String
    /// The line of the stub that answers it.
    let stub: Int?
    /// In seconds of virtual time.
    let start: Double
    var end: Double?
    var arguments: Value
    /// The result, or the first items of a stream.
    var answer: Value?
    var itemCount = 0
    var error: String?
  }

  private struct State {
    var count = 0
    /// How many had begun when the changes were last taken.
    var takenCount = 0
    var changed: [Int: Entry] = [:]
  }

  private static let itemLimit = 20
  /// A flow that polls for an hour makes more than anybody reads, so of each step only the latest are kept.
  private static let limit = 200

  private let stubs: [Stub]
  private let state = Locked(State())

  init(stubs: [Stub]) { self.stubs = stubs }

  /// Those that have changed since the last call, oldest first.
  func takeChanged() -> [Entry] {
    let changed = state.withLock { state in
      state.takenCount = state.count
      return exchange(&state.changed, with: [:])
    }
    return changed.values.sorted { $0.number < $1.number }
  }

  func intercept(_ call: Call, clock: VirtualClock, next: Responder) async throws -> Answer {
    let request = try MadeRequest(call)
    let number = state.withLock { exchange(&$0.count, with: $0.count + 1) }
    let entry = Locked(
      Entry(
        number: number, feature: request.feature, title: Self.title(of: request),
        stub: stubs.first { $0.pattern.matches(request) }?.line, start: clock.elapsed.inSeconds,
        arguments: request.arguments))
    @Sendable func note(_ change: (inout Entry) -> Void) {
      entry.withLock(change)
      let changed = entry.current
      state.withLock { state in
        state.changed[number] = changed
        // One that began before this step must be seen to end.
        if let old = state.changed[number - Self.limit], old.end != nil, old.number >= state.takenCount {
          state.changed[old.number] = nil
        }
      }
    }
    note { _ in }
    var relayed = call
    if let sink = call.sink {
      relayed.sink?.emit = { item in
        note {
          $0.itemCount += 1
          if $0.itemCount <= Self.itemLimit {
            $0.answer = .array(($0.answer?.array ?? []) + [(try? item.value) ?? .null])
          }
        }
        try await sink.emit(item)
      }
    }
    defer { note { $0.end = clock.elapsed.inSeconds } }
    do {
      let answer = try await next(relayed)
      if call.sink == nil { note { $0.answer = try? answer.value } }
      return answer
    } catch {
      note { $0.error = Task.isCancelled ? "cancelled" : FacetError(error).message }
      throw error
    }
  }

  private static func title(of request: MadeRequest) -> String {
    let subject = request.subject.map {
      $0.value.string ?? $0.value.array?.map { $0.string ?? $0.json }.joined(separator: " ") ?? $0.value.json
    }
    let verb = request.capability == HTTP.capability ? request.arguments["method"]?.string : nil
    return [verb ?? "\(request.capability) \(request.operation)", subject].compactMap(\.self).joined(
      separator: " ")
  }
}
