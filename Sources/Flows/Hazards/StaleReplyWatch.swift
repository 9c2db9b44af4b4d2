/// Finds an answer that comes after that of a newer request, and undoes what the newer did to the view state.
///
/// Only values that can be traced to one answer and not to the other count, so tallies, flags and times do not.
final class StaleReplyWatch: UpdateWatcher {
  private typealias StateReader = @Sendable () -> Value

  /// A text or a telling number, at its place in a state.
  private struct Datum: Hashable {
    let path: [StatePath.Step]
    let text: String
  }

  /// What an answer did to the state.
  private struct Landing {
    let call: Call
    /// All that the request and its answer say.
    let content: String
    let before: Set<Datum>
    var after: Set<Datum> = []
  }

  private struct Flight {
    let number: Int
    let channel: Call.Channel
    var overtakers: [Landing] = []
  }

  /// An answer whose actions are still being applied.
  private struct Arrival {
    let flight: Flight
    var landing: Landing
    let isSuccess: Bool
    let time: Duration
    let read: StateReader
  }

  private struct State {
    var count = 0
    var flights: [Flight] = []
    var arrival: Arrival?
    var readers: [String: StateReader] = [:]
    var failure: StepFailure?
  }

  private let clock: VirtualClock
  private let state = Locked(State())

  init(clock: VirtualClock) { self.clock = clock }

  func intercept(_ call: Call, next: Responder) async throws -> Answer {
    // What a person answers last, as from an editor, is their latest word, whenever they were asked.
    guard call.sink == nil, call.person == nil, !call.isWrite, call.capability != HostApp.Exit.capability
    else {
      // What follows this answer is no doing of the last one's.
      defer { if !Task.isCancelled { endArrival() } }
      return try await next(call)
    }
    let number = state.withLock { state in
      state.count += 1
      state.flights.append(Flight(number: state.count, channel: call.channel))
      return state.count
    }
    var answer: Answer?
    defer { land(number, call, answer: answer) }
    answer = try await next(call)
    return answer ?? .end
  }

  /// An action at a later time is no longer the answer's doing.
  func admits(_ action: any Codable & Sendable, feature: String) -> Bool {
    if state.withLock({ $0.arrival.map { $0.time != clock.elapsed } }) == true { endArrival() }
    return true
  }

  func verify(_ driver: FlowDriver) throws {
    guard state.withLock({ $0.count > 0 }) else { return }
    endArrival()
    let readers = Dictionary(grouping: driver.startedFeatures, by: \.id).mapValues { panes -> StateReader in
      let runners = panes.compactMap { $0.running as? any TypedRunner }
      return { .array(runners.map { $0.viewState }) }
    }
    let failure = state.withLock { state in
      state.readers = readers
      return state.failure
    }
    if let failure { throw failure }
  }

  private func land(_ number: Int, _ call: Call, answer: Answer?) {
    let (flight, isOvertaking, read) = state.withLock { state in
      let flight = state.flights.firstIndex { $0.number == number }.map { state.flights.remove(at: $0) }
      let isOvertaking = state.flights.contains { $0.number < number && $0.channel == call.channel }
      return (flight, isOvertaking, state.readers[call.feature])
    }
    guard !Task.isCancelled else { return }
    endArrival()
    guard let flight, let read, isOvertaking || !flight.overtakers.isEmpty else { return }
    let result = try? answer?.value
    let content = Value.array([(try? call.arguments) ?? .null, result ?? .null]).leaves
      .map { $0.value.string ?? $0.value.json }.joined(separator: "\n")
    let arrival = Arrival(
      flight: flight, landing: Landing(call: call, content: content, before: Self.data(in: read())),
      isSuccess: result.map { Self.isSuccess($0, of: call) } ?? false, time: clock.elapsed, read: read)
    state.withLock { $0.arrival = arrival }
  }

  private func endArrival() {
    guard var arrival = state.withLock({ $0.arrival.take() }) else { return }
    arrival.landing.after = Self.data(in: arrival.read())
    let (flight, landing, isSuccess) = (arrival.flight, arrival.landing, arrival.isSuccess)
    let failure = flight.overtakers.lazy.compactMap {
      Self.failure(of: landing, isSuccess: isSuccess, undoing: $0)
    }.first
    state.withLock { state in
      state.failure = state.failure ?? failure
      for (index, older) in state.flights.enumerated()
      where isSuccess && older.number < flight.number && older.channel == flight.channel {
        state.flights[index].overtakers.append(landing)
      }
    }
  }

  private static func failure(of stale: Landing, isSuccess: Bool, undoing newer: Landing) -> StepFailure? {
    let remaining = Set(stale.after.map(\.text))
    let erased = newer.after.subtracting(newer.before).intersection(stale.before).filter {
      !remaining.contains($0.text) && newer.content.contains($0.text) && !stale.content.contains($0.text)
    }
    // A failure is news even if an earlier one had the same words.
    let revived = newer.before.subtracting(newer.after).intersection(stale.after).subtracting(stale.before)
      .filter {
        isSuccess && stale.content.contains($0.text) && !newer.content.contains($0.text)
      }
    let feature = stale.call.feature
    func lines(_ data: Set<Datum>, _ verb: String) -> [String] {
      data.map { "\(StatePath.spelling(feature, $0.path.dropFirst())) \(verb) \($0.text.abridged.quoted)" }
        .sorted()
    }
    guard let line = (lines(erased, "has lost") + lines(revived, "has gone back to")).first else {
      return nil
    }
    let requests = zip(["older", "newer"], [stale.call, newer.call]).compactMap { name, call in
      (try? MadeRequest(call)).map { "\(name): \($0)" }
    }
    return Hazard.staleReply.failure(
      "in \(feature.quoted), the late answer to an older request overwrote that of a newer one",
      details: requests + [line])
  }

  private static func data(in state: Value) -> Set<Datum> {
    Set(
      state.leaves.compactMap { steps, value in
        switch value {
        case .string(let text) where !text.isEmpty: Datum(path: steps, text: text)
        // A small whole number turns up in any answer by chance.
        case .int(let number) where number.magnitude >= 100: Datum(path: steps, text: value.json)
        case .double(let number) where abs(number) >= 100 || number != number.rounded():
          Datum(path: steps, text: value.json)
        default: nil
        }
      })
  }

  private static func isSuccess(_ result: Value, of call: Call) -> Bool {
    let status = result["status"]?.int
    if call.request is HTTP { return status ?? 200 < 300 }
    return !(call.request is Program) || status ?? 0 == 0
  }
}

extension TypedRunner {
  fileprivate var viewState: Value { (try? Value(encoding: store.model.present(store.state))) ?? .null }
}
