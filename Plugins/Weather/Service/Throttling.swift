import FacetUI

/// A reply that asks for fewer requests.
struct Throttling: Codable, Sendable {
  private static let delays = Duration.seconds(1)...Duration.seconds(86_400)
  private static let months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(separator: " ")

  let reason: String
  private let retryAfter: Duration?

  init?(_ response: HTTP.Response, now: Date) {
    retryAfter = response.headers["retry-after"].flatMap { Self.wait($0, now: now) }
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

  /// Reads a number of seconds, or a date such as `Sun, 06 Nov 1994 08:49:37 GMT`.
  private static func wait(_ header: String, now: Date) -> Duration? {
    if let seconds = UInt(header) { return .seconds(min(seconds, 1 << 32)) }
    let parts = header.split(separator: " ")
    guard parts.count == 6, let month = months.firstIndex(of: parts[2]) else { return nil }
    let stamp = "\(parts[3])-\(month < 9 ? "0" : "")\(month + 1)-\(parts[1])T\(parts[4])Z"
    return (try? Date(stamp, strategy: .iso8601)).map { .seconds($0.timeIntervalSince(now)) }
  }
}
