import FacetCCurl
import FacetKernel
import FacetSystem

/// One request and its response, with no redirect followed.
final class Exchange {
  private static let bodyLimit = 512 << 20
  /// libcurl has this limit too since 8.3, and no way to raise it.
  private static let headLimit = 300 << 10
  private static let largeHead = "headers larger than the limit of \(headLimit >> 10) KiB"

  private let request: HTTP
  private let origin: HTTP.Origin
  /// What earlier redirects of the same request have set, as libcurl lists cookies.
  private let cookies: [String]
  /// Each header line, with its name in lower case.
  private var headers: [(name: String, value: String)] = []
  private var headSize = 0
  private var body: [UInt8] = []
  private var excess: String?
  private var reason = ""
  /// Where the response redirects to, as an absolute address.
  private(set) var location: String?
  /// The cookies for the exchange that follows a redirect.
  private(set) var cookiesAfterwards: [String] = []

  init(_ request: HTTP, to origin: HTTP.Origin, cookies: [String]) {
    self.request = request
    self.origin = origin
    self.cookies = cookies
  }

  /// Blocks until the response is whole. Returns `nil` if `timeout` passes first.
  func perform(network: NetworkSettings, pool: ConnectionPool, timeout: Duration, interruption: Descriptor)
    throws -> HTTP.Response?
  {
    let strings = CStrings()
    var exchange = facet_curl_exchange()
    exchange.method = UnsafePointer(strings.copy(request.method))
    exchange.url = UnsafePointer(strings.copy(request.url))
    exchange.proxy = UnsafePointer(strings.copy(network.proxy(for: origin) ?? ""))
    exchange.no_proxy = UnsafePointer(strings.copy(network.hostsWithoutProxy ?? ""))
    exchange.certificates = UnsafePointer((request.caFile ?? network.certificates).flatMap(strings.copy))
    exchange.certificate_folder = UnsafePointer(network.certificateFolder.flatMap(strings.copy))
    exchange.trusts_only_file = request.caFile != nil
    exchange.is_fresh = request.isFresh
    exchange.is_insecure = request.isInsecure
    exchange.cookies = UnsafePointer(strings.copy(cookies.joined(separator: "\n")))
    exchange.own_cookies = UnsafePointer(cookieHeader.flatMap { strings.copy($0.value) })
    exchange.timeout_milliseconds = Int(min(max(timeout.inSeconds * 1000, 1), 2e9))
    exchange.interruption = interruption.number
    exchange.context = Unmanaged.passUnretained(self).toOpaque()
    exchange.receive = { context, part, bytes, count in
      Unmanaged<Exchange>.fromOpaque(context).takeUnretainedValue()
        .receive(part, UnsafeRawBufferPointer(start: bytes, count: count))
    }
    // Some servers refuse these methods without a Content-Length.
    let content = request.body ?? (["POST", "PUT", "PATCH"].contains(request.method) ? [] : nil)
    var status = 0
    let outcome = (headerLines.map(strings.copy) + [nil]).withUnsafeBufferPointer { lines in
      (content ?? []).withUnsafeBytes { bytes in
        exchange.headers = lines.baseAddress
        exchange.body = content == nil ? nil : bytes.baseAddress ?? UnsafeRawPointer(strings.copy(""))
        exchange.body_size = bytes.count
        return pool.withConnection(to: origin, isReusing: isRepeatable && !request.isFresh) {
          facet_curl_perform(&exchange, &$0, &status)
        }
      }
    }
    withExtendedLifetime(strings) {}

    if reason.hasPrefix("Too large response headers") { excess = Self.largeHead }
    if let excess { throw FacetError(.tooLarge, "\(origin.host) sent \(excess)") }
    switch outcome {
    case facet_curl_done:
      return HTTP.Response(
        status: status,
        headers: Dictionary(grouping: headers, by: \.name).mapValues {
          $0.map(\.value).joined(separator: ", ")
        },
        setCookies: headers.filter { $0.name == "set-cookie" }.map(\.value), body: body)
    case facet_curl_timed_out: return nil
    case facet_curl_stopped: throw CancellationError()
    case facet_curl_unreachable, facet_curl_no_library:
      throw FacetError(.unavailable, "cannot reach \(origin.host): \(reason)")
    case facet_curl_bad_url:
      throw FacetError(.invalid, "the address on \(origin.host) is malformed: \(reason)")
    default: throw FacetError(.failed, "the request to \(origin.host) failed: \(reason)")
    }
  }

  /// When a server closes an old connection without answering, libcurl sends the request again on a new one.
  private var isRepeatable: Bool { ["GET", "HEAD", "OPTIONS", "PUT", "DELETE"].contains(request.method) }

  /// The request's own `Cookie`, if libcurl must join it with those of redirects: a server reads only one.
  private var cookieHeader: (key: String, value: String)? {
    cookies.isEmpty ? nil : request.headers.first { $0.key.lowercased() == "cookie" }
  }

  /// To libcurl, `Name;` is an empty header, and `Name:` takes away one that it would add.
  private var headerLines: [String] {
    let given = Set(request.headers.keys.map { $0.lowercased() })
    return request.headers.filter { $0.key != cookieHeader?.key }.sorted(by: <)
      .map { $1.allSatisfy { $0 == " " } ? "\($0);" : "\($0): \($1)" }
      + ["content-type", "expect"].filter { !given.contains($0) }.map { "\($0):" }
  }

  private func receive(_ part: facet_curl_part, _ bytes: UnsafeRawBufferPointer) -> Bool {
    switch part {
    case facet_curl_body:
      if body.count + bytes.count <= Self.bodyLimit {
        body += bytes
      } else {
        excess = "a body larger than the limit of \(Self.bodyLimit >> 20) MiB"
      }
    case facet_curl_header:
      headSize += bytes.count
      if headSize > Self.headLimit { excess = Self.largeHead }
      receive(headerLine: bytes[...])
    case facet_curl_location: location = String(decoding: bytes, as: UTF8.self)
    case facet_curl_cookie: cookiesAfterwards.append(String(decoding: bytes, as: UTF8.self))
    default: reason = String(decoding: bytes, as: UTF8.self).printable
    }
    return excess == nil
  }

  private func receive(headerLine line: Slice<UnsafeRawBufferPointer>) {
    func trimmed(_ bytes: Slice<UnsafeRawBufferPointer>) -> String {
      var bytes = bytes.drop { $0 <= 32 }
      while let last = bytes.last, last <= 32 { bytes = bytes.dropLast() }
      return String(decoding: bytes, as: UTF8.self)
    }
    if line.starts(with: "HTTP/".utf8) {
      // What came before belonged to an interim response, such as 103 Early Hints.
      headers = []
    } else if let last = headers.indices.last,
      line.first == UInt8(ascii: " ") || line.first == UInt8(ascii: "\t")
    {
      headers[last].value += " " + trimmed(line)
    } else if let colon = line.firstIndex(of: UInt8(ascii: ":")) {
      headers.append((trimmed(line[..<colon]).lowercased(), trimmed(line[(colon + 1)...])))
    }
  }
}
