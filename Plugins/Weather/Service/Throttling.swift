import FacetUI

/// A reply that asks for fewer requests.
struct Throttling: Error, CustomStringConvertible {
  let description: String
  private let retryAfter: Duration?

  init?(_ response: HTTP.Response, now: Date) {
    retryAfter = response.retryAfter(now: now)
    guard response.status == 429 || (response.status == 503 && retryAfter != nil) else { return nil }
    do {
      _ = try OpenMeteo.reply(in: response)
      return nil
    } catch {
      description = error.message
    }
  }

  /// The wait that the service named, or else twice the last one.
  func delay(afterFailure count: Int) -> Duration {
    min(max(retryAfter ?? .seconds(1 << min(count, 20)), .seconds(1)), .seconds(86_400))
  }
}
