import FacetUI

/// A reply that asks for fewer requests.
struct Throttling: Codable, Sendable {
  private static let delays = Duration.seconds(1)...Duration.seconds(86_400)

  let reason: String
  private let retryAfter: Duration?

  init?(_ response: HTTP.Response, now: Date) {
    retryAfter = response.retryAfter(now: now)
    guard response.status == 429 || (response.status == 503 && retryAfter != nil) else { return nil }
    do {
      _ = try OpenMeteo.reply(in: response)
      return nil
    } catch {
      reason = error.message
    }
  }

  /// The wait that the service named, or else twice the last one.
  func delay(after last: Duration?) -> Duration {
    let wanted = retryAfter ?? (last ?? Self.delays.lowerBound) * 2
    return min(max(wanted, Self.delays.lowerBound), Self.delays.upperBound)
  }
}
