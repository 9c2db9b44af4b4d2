internal import FacetRecords
import FacetUI

/// One address, and what counts as a good answer from it.
struct Endpoint: Equatable, Sendable {
  let name: String
  var request: HTTP
  let expect: [String: Value]
  let okStatuses: [Int]?
  /// Whether the setting `encoding` overrules what a reply declares.
  var keepsEncoding = false

  /// Makes no request while the server's last refusal stands.
  func ask(_ context: EffectContext<Findings>, in poll: Poll) async -> Outcome {
    var outcome = Outcome(name: name)
    let (start, secrets) = (context.now, context.secrets)
    if let pause = poll.pauses[name], pause.end > start {
      (outcome.status, outcome.pause, outcome.failure) = (pause.status, pause, pause.reason(at: start))
      return outcome
    }
    do {
      let response = try await send(context)
      outcome.latency = Int(min(max(context.now.timeIntervalSince(start) * 1_000, 0), 1e12).rounded())
      (outcome.status, outcome.body) = (response.status, keepsEncoding ? response.body : response.utf8Body)
      guard okStatuses?.contains(response.status) ?? response.isSuccess else {
        outcome.said = secrets.excerpt(of: outcome.body)
        let now = context.now
        if let wait = response.retryAfter(now: now), wait > .zero {
          outcome.pause = Poll.Pause(status: response.status, end: now + wait / .seconds(1))
        }
        throw FacetError(.failed, outcome.pause?.reason(at: now) ?? "status \(response.status)")
      }
      try checkExpectations(of: outcome.body, secrets: secrets)
      outcome.hasNoContent =
        request.method == "HEAD" || (response.status != 200 && outcome.body.isEmpty)
        || (response.headers["location"] != nil && request.stopAt.contains(response.status))
      outcome.hasMore = response.link("next") != nil
      outcome.nextPage = request.method == "GET" ? request.nextPage(after: response) : nil
    } catch {
      outcome.failure = secrets.masking(FacetError(error).message)
      // An error page may repeat the request.
      outcome.body = Array(
        secrets.masking(String(decoding: outcome.body.prefix(Outcome.bodyLimit), as: UTF8.self)).utf8)
    }
    return outcome
  }

  /// The address is not judged first, as in a recording it may start with a mask that a stub matches.
  private func send(_ context: EffectContext<Findings>) async throws -> HTTP.Response {
    do {
      return try await context.request(request)
    } catch {
      let hasScheme = ["http://", "https://"].contains(where: request.url.lowercased().hasPrefix)
      guard !hasScheme, FacetError(error).code == .invalid else { throw error }
      // The handler's own message quotes all of the address.
      throw FacetError(.invalid, "the address must start with http:// or https://")
    }
  }

  /// A value is as expected if it is equal, or is written the same, as `"1"` and `1` are.
  private func checkExpectations(of body: [UInt8], secrets: SecretMask) throws(FacetError) {
    guard !expect.isEmpty else { return }
    let root = try secrets.json(in: body)
    func spelled(_ value: Value) -> String { value.string ?? value.json }
    for (path, wanted) in expect.sorted(by: { $0.key < $1.key }) {
      let values = try ValuePath(path).values(in: [root], secrets: secrets)
      guard !values.isEmpty else { throw FacetError(.notFound, "\(path) matches nothing: the list is empty") }
      guard let other = values.first(where: { $0 != wanted && spelled($0) != spelled(wanted) }) else {
        continue
      }
      throw FacetError(
        .failed, "\(path) is \(secrets.excerpt(of: spelled(other).utf8)), not \(spelled(wanted))")
    }
  }
}

extension Poll.Pause {
  fileprivate func reason(at now: Date) -> String {
    let seconds = Int(end.timeIntervalSince(now).rounded(.up))
    return "status \(status), retry in " + (seconds < 120 ? "\(seconds) s" : "\((seconds + 59) / 60) min")
  }
}
