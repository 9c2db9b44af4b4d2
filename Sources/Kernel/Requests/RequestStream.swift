/// The answers to a streaming request. The handler runs as a task of its own, never more than one item ahead.
struct RequestStream<Element: Decodable & Sendable>: AsyncSequence, Sendable {
  let call: Call
  let world: World

  func makeAsyncIterator() -> Iterator { Iterator(call: call, world: world) }

  final class Iterator: AsyncIteratorProtocol {
    private let call: Call
    private let handOver = HandOver()
    private let handler: Task<Void, Never>

    init(call: Call, world: World) {
      self.call = call
      handler = Task.detached(executorPreference: world.executor) { [handOver] in
        var call = call
        call.sink = Call.Sink(emit: { try await handOver.give($0) }, caughtUp: {})
        do {
          try Task.checkCancellation()
          _ = try await world.respond(call)
          handOver.end(.success(nil))
        } catch {
          handOver.end(.failure(error))
        }
      }
    }

    deinit {
      handler.cancel()
      handOver.end(.failure(CancellationError()))
    }

    func next() async throws -> Element? {
      try Task.checkCancellation()
      guard let item = try await handOver.take() else { return nil }
      // Left to inference, the type would be `Element?`, and a live item would be encoded and decoded to become one.
      return try item.typed(for: call) as Element
    }
  }
}

/// Passes items from a handler to an effect, making each wait for the other.
private final class HandOver: Sendable {
  private struct Meeting {
    var taker: Promise<Answer?>?
    var offers: [(item: Answer, taken: Promise<Void>)] = []
    var ending: Result<Answer?, any Error>?
  }

  private let meeting = Locked(Meeting())

  func give(_ item: Answer) async throws {
    try Task.checkCancellation()
    let taken = Promise<Void>()
    meet { $0.offers.append((item, taken)) }
    try await taken.value
  }

  func take() async throws -> Answer? {
    let taker = Promise<Answer?>()
    meet { $0.taker = taker }
    return try await taker.value
  }

  func end(_ ending: Result<Answer?, any Error>) { meet { $0.ending = $0.ending ?? ending } }

  /// Makes a change, and then, outside the lock, wakes whoever can now go on.
  private func meet(_ change: (inout Meeting) -> Void) {
    let wake: (() -> Void)? = meeting.withLock { meeting in
      change(&meeting)
      if let ending = meeting.ending {
        let (taker, offers) = (meeting.taker.take(), exchange(&meeting.offers, with: []))
        return {
          taker?.resolve(ending)
          for offer in offers { offer.taken.resolve(.failure(CancellationError())) }
        }
      }
      guard !meeting.offers.isEmpty, let taker = meeting.taker.take() else { return nil }
      let offer = meeting.offers.removeFirst()
      return {
        taker.resolve(.success(offer.item))
        offer.taken.resolve(.success(()))
      }
    }
    wake?()
  }
}
