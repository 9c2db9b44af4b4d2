import FacetKernel
import FacetSystem

/// Answers HTTP requests.
///
/// Redirects are followed here rather than by libcurl, which would send most headers on to any origin, keep a
/// custom method after a 303, and one proxy across a change of scheme.
struct HTTPClient {
  private static let defaultTimeout = Duration.seconds(30)
  private static let redirectLimit = 10

  let network: NetworkSettings
  let pool = ConnectionPool()

  func send(_ request: HTTP) async throws -> HTTP.Response {
    try Self.check(request)
    try Task.checkCancellation()
    let cancellation = try WakePipe()
    return try await WorkerThread.run {
      ChildProcess.blockBrokenPipeSignal()
      return try follow(request, interruption: cancellation.descriptor)
    } onCancel: {
      cancellation.wake()
    }
  }

  private func follow(_ first: HTTP, interruption: Descriptor) throws -> HTTP.Response {
    guard var origin = HTTP.Origin(of: first.url) else {
      throw FacetError(.invalid, "\(first.url.quoted) is not an address that starts with http:// or https://")
    }
    let timeout = first.timeout ?? Self.defaultTimeout
    let start = ContinuousClock.now
    var (request, cookies) = (first, [String]())
    for redirectCount in 0...Self.redirectLimit {
      let exchange = Exchange(request, to: origin, cookies: cookies)
      let remaining = timeout - (.now - start)
      guard
        var response = try exchange.perform(
          network: network, pool: pool, timeout: remaining, interruption: interruption)
      else { throw FacetError(.timedOut, "\(origin.host) did not answer within \(timeout.spelled)") }
      guard [301, 302, 303, 307, 308].contains(response.status), !first.stopAt.contains(response.status),
        let location = exchange.location
      else {
        if redirectCount > 0 { response.url = request.anonymousURL }
        return response
      }
      guard let next = HTTP.Origin(of: location) else {
        throw FacetError(.denied, "\(origin.host) redirected to an address that is neither http nor https")
      }
      request = Self.repeating(request, after: response.status)
      // A body may hold a password, and the request would mean something else without it.
      guard next == origin || request.body?.isEmpty != false else {
        throw FacetError(
          .denied,
          "\(origin.host) redirected to \(next.scheme)://\(next.host), and a body is not sent to another origin"
        )
      }
      (request, origin, cookies) = (request.moved(to: location), next, exchange.cookiesAfterwards)
    }
    throw FacetError(.failed, "\(origin.host) redirected more than \(Self.redirectLimit) times")
  }

  /// The request with the method that browsers use after a redirect.
  private static func repeating(_ request: HTTP, after status: Int) -> HTTP {
    guard status == 303 ? request.method != "HEAD" : status < 303 && request.method == "POST" else {
      return request
    }
    var next = request
    (next.method, next.body) = ("GET", nil)
    next.headers = next.headers.filter { !$0.key.lowercased().hasPrefix("content-") }
    return next
  }

  /// Refuses text that would change the meaning of what follows it.
  private static func check(_ request: HTTP) throws(FacetError) {
    func isToken(_ text: String) -> Bool {
      !text.isEmpty
        && text.utf8.allSatisfy { (33..<127).contains($0) && !#""(),/:;<=>?@[\]{}"#.utf8.contains($0) }
    }
    guard isToken(request.method) else {
      throw FacetError(.invalid, "\(request.method.quoted) is not an HTTP method")
    }
    guard request.url.utf8.allSatisfy({ $0 > 32 }) else {
      throw FacetError(.invalid, "an address cannot hold a space or a control character; escape it")
    }
    if let file = request.caFile, file.utf8.contains(0) || !FileSystem.exists(file) {
      throw FacetError(.notFound, "there is no file of authorities at \(file.quoted)")
    }
    for (name, value) in request.headers {
      guard isToken(name) else { throw FacetError(.invalid, "\(name.quoted) is not a header name") }
      guard value.utf8.allSatisfy({ $0 != 0 && $0 != 10 && $0 != 13 }) else {
        throw FacetError(.invalid, "the value of the header \(name.quoted) holds a line break or a NUL")
      }
    }
  }
}
