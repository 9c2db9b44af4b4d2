internal import FacetRecords
import FacetUI

/// How one request went.
struct Outcome: Sendable {
  /// How much of a text, or of any reply that is a failure, a record holds.
  static let bodyLimit = 256 << 10

  let name: String
  var status: Int?
  /// In milliseconds.
  var latency: Int?
  /// As UTF-8.
  var body: [UInt8] = []
  var failure: String?
  /// The start of the body that came with a bad status.
  var said = ""
  /// The wait that the server asked for with a bad status.
  var pause: Poll.Pause?
  /// Whether the request or the status is of a kind that comes with no document.
  var hasNoContent = false
  /// Whether the reply names a next page.
  var hasMore = false
  /// The request for that page, if it may be made.
  var nextPage: HTTP?

  var summary: String? { failure.map { said.isEmpty ? $0 : "\($0): \(said)" } }

  func record(readsJSON: Bool) -> Value {
    let text = Value.string(String(decoding: body.prefix(Self.bodyLimit), as: UTF8.self))
    return [
      "name": .string(name), "ok": .bool(failure == nil), "status": status.map(Value.int) ?? .null,
      "latency": latency.map(Value.int) ?? .null,
      "body": status == nil ? .null : (readsJSON ? try? Value(json: body) : nil) ?? text,
      "error": failure.map(Value.string) ?? .null,
    ]
  }
}
