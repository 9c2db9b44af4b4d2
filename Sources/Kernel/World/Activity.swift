/// A register of unfinished work, by which tests and flows know when things are at rest, and what is not.
package final class Activity: Sendable {
  package enum Kind: Sendable {
    case effect, subscription
    /// An answer that is due from outside: a live request, a stream that has not caught up, a process plugin.
    /// Nothing is at rest while there is one.
    case awaited
  }

  package struct Work: Sendable {
    package let kind: Kind
    package let description: String
    package let feature: String
  }

  /// Strikes one piece of work off the register. Doing so twice is harmless.
  package struct Ticket: Sendable {
    fileprivate let activity: Activity
    fileprivate let number: Int

    package func end() {
      let work = activity.register.withLock { $0.entries.removeValue(forKey: number) }
      if work?.kind == .awaited { activity.onAnswer() }
    }
  }

  private let register = Locked<(entries: [Int: Work], count: Int)>(([:], 0))
  private let onAnswer: @Sendable () -> Void

  /// Creates a register that calls `onAnswer`, on any thread, whenever awaited work ends.
  package init(onAnswer: @escaping @Sendable () -> Void = {}) { self.onAnswer = onAnswer }

  package func begin(_ kind: Kind, _ description: String, feature: String) -> Ticket {
    register.withLock { register in
      register.count += 1
      register.entries[register.count] = Work(kind: kind, description: description, feature: feature)
      return Ticket(activity: self, number: register.count)
    }
  }

  /// Oldest first.
  package var unfinished: [Work] { register.current.entries.sorted { $0.key < $1.key }.map(\.value) }

  package var isAwaitingAnswer: Bool {
    register.withLock { $0.entries.values.contains { $0.kind == .awaited } }
  }

  /// Passes a call to a live responder, and awaits it until it is answered or, for a stream, has caught up.
  package func awaiting(_ call: Call, _ respond: Responder) async throws -> Answer {
    let ticket = begin(.awaited, "the \(call.capability) request '\(call.operation)'", feature: call.feature)
    defer { ticket.end() }
    var call = call
    if let caughtUp = call.sink?.caughtUp {
      call.sink?.caughtUp = {
        caughtUp()
        ticket.end()
      }
    }
    return try await respond(call)
  }
}
