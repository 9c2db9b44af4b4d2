import FacetKernel

/// A request from the client, and where its answer goes.
struct Incoming {
  /// Absent for a notification.
  let id: Value?
  let method: String
  let params: Value
  let place: Batch.Place?
  /// Whether it has waited for the workspace to come to rest.
  var hasWaited = false
}

/// An answer that is ready to be written.
enum Response {
  case result(Result<Value, RPCError>)
  /// Its result is made as it is written. In a batch that is later, and changes meanwhile are part of it.
  case subscription(Subscriber)

  static func success(_ value: Value) -> Response { .result(.success(value)) }
  static func failure(_ error: FacetError) -> Response { .result(.failure(RPCError(error))) }

  /// The result of `send`.
  static func reply(_ value: Value?) -> Response { .success(value.map { ["reply": $0] } ?? .object(.init())) }

  func message(id: Value) -> Message {
    switch self {
    case .result(let result): .response(id: id, result)
    case .subscription(let subscriber):
      .response(id: id, Result { try subscriber.begin() }.mapError { RPCError(.failed, FacetError($0)) })
    }
  }
}

/// Answers that are written together, in the order of their requests, once all are there.
final class Batch {
  typealias Place = (batch: Batch, position: Int)

  private var places: [(id: Value, response: Response)?] = []
  /// Reading the batch counts as one, so that it is not complete before all of its places are given.
  private var missingCount = 1

  func reservePlace() -> Place {
    places.append(nil)
    missingCount += 1
    return (self, places.count - 1)
  }

  func fill(_ position: Int, id: Value, with response: Response) { places[position] = (id, response) }

  /// Counts one answer, or the reading, as done, and returns whether it is time to write.
  func countDown() -> Bool {
    missingCount -= 1
    return missingCount == 0 && !places.isEmpty
  }

  var hasSubscription: Bool {
    places.contains { if case .subscription = $0?.response { true } else { false } }
  }

  var answers: [(id: Value, response: Response)] { places.compactMap(\.self) }
}
