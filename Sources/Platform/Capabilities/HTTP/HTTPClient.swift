import FacetKernel
import FacetSystem

/// Answers HTTP requests.
///
/// Redirects are followed here rather than by libcurl, which would keep a custom method after a 303, and
/// one proxy across a change of scheme.
struct HTTPClient {
  private static let defaultTimeout = Duration.seconds(30)
  private static let redirectLimit = 10
  private static let credentials = ["authorization", "proxy-authorization", "cookie", "host"]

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
    guard var origin = Origin(of: first.url) else {
      throw FacetError(.invalid, "\(first.url.quoted) is not an address that starts with http:// or https://")
    }
    let timeout = first.timeout ?? Self.defaultTimeout
    let start = ContinuousClock.now
    var request = first
    for _ in 0...Self.redirectLimit {
      let exchange = Exchange(request, to: origin)
      let remaining = timeout - (.now - start)
      guard
        let response = try exchange.perform(
          network: network, pool: pool, timeout: remaining, interruption: interruption)
      else { throw FacetError(.timedOut, "\(origin.host) did not answer within \(timeout.spelled)") }
      guard [301, 302, 303, 307, 308].contains(response.status), let location = exchange.location else {
        return response
      }
      guard let next = Origin(of: location) else {
        throw FacetError(.denied, "\(origin.host) redirected to an address that is neither http nor https")
      }
      request = Self.redirect(request, to: location, status: response.status, leavesOrigin: next != origin)
      origin = next
    }
    throw FacetError(.failed, "\(origin.host) redirected more than \(Self.redirectLimit) times")
  }

  /// The next request, as browsers make it.
  private static func redirect(_ request: HTTP, to url: String, status: Int, leavesOrigin: Bool) -> HTTP {
    var next = request
    next.url = url
    if status == 303 ? request.method != "HEAD" : status < 303 && request.method == "POST" {
      (next.method, next.body) = ("GET", nil)
      next.headers = next.headers.filter { !$0.key.lowercased().hasPrefix("content-") }
    }
    if leavesOrigin { next.headers = next.headers.filter { !credentials.contains($0.key.lowercased()) } }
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
    for (name, value) in request.headers {
      guard isToken(name) else { throw FacetError(.invalid, "\(name.quoted) is not a header name") }
      guard value.utf8.allSatisfy({ $0 != 0 && $0 != 10 && $0 != 13 }) else {
        throw FacetError(.invalid, "the value of the header \(name.quoted) holds a line break or a NUL")
      }
    }
  }
}
