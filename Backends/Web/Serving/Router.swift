import FacetCWeb
import FacetKernel

/// Decides what an HTTP request gets: a file of the page, a WebSocket, or a refusal. It does no I/O.
struct Router: Sendable {
  struct Request {
    var method: String
    var path: String
    var token: String?
    /// The address at which it came in. No other site can have that as its own name.
    var localName: String
    var header: (String) -> String?
  }

  enum Response: Equatable {
    case content(status: Int, body: [UInt8], headers: [String: String])
    case upgrade(Access, headers: [String: String])
  }

  let names: [String]
  let tokens: Tokens

  func respond(to request: Request) -> Response {
    // Otherwise a site could point its own name at this address, and be the same origin as the page.
    guard let host = request.header("Host")?.lowercased(), host == request.localName || names.contains(host)
    else { return refusal(403, "This server does not go by that name.") }
    guard request.method == "GET" || request.method == "HEAD" else {
      return refusal(405, "Only GET and HEAD are allowed.", headers: ["Allow": "GET, HEAD"])
    }
    if request.path == "/socket" { return upgrade(request, host: host) }
    let path = request.path == "/" ? "/index.html" : request.path
    guard let file = PageFile.all[path] else { return refusal(404, "There is no such file.") }
    var headers = ["Content-Security-Policy": policy(host: host)]
    let deflated = request.header("Accept-Encoding")?.contains("deflate") == true ? file.deflated : nil
    if deflated != nil { headers["Content-Encoding"] = "deflate" }
    return content(200, deflated ?? file.bytes, type: file.mediaType, headers: headers)
  }

  private func upgrade(_ request: Request, host: String) -> Response {
    guard request.header("Origin")?.lowercased() == "http://\(host)" else {
      return refusal(403, "Only this server's own page may connect.")
    }
    guard let access = request.token.flatMap(tokens.access) else {
      return refusal(403, "The token is wrong.")
    }
    guard request.method == "GET", request.header("Upgrade")?.lowercased() == "websocket",
      request.header("Sec-WebSocket-Version") == "13", let key = request.header("Sec-WebSocket-Key"),
      Data(base64Encoded: key)?.count == 16, let proof = Self.proof(for: key)
    else {
      return refusal(400, "This is not a WebSocket handshake.", headers: ["Sec-WebSocket-Version": "13"])
    }
    return .upgrade(access, headers: ["Upgrade": "websocket", "Sec-WebSocket-Accept": proof])
  }

  /// The answer to a handshake's key, as RFC 6455 has it.
  private static func proof(for key: String) -> String? {
    let text = key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
    var digest = [UInt8](repeating: 0, count: 20)
    return facet_http_sha1(text, text.utf8.count, &digest) ? Data(digest).base64EncodedString() : nil
  }

  private func policy(host: String) -> String {
    // The grammar of sources has no IPv6 addresses, and only older browsers need more than 'self'.
    let socket = host.hasPrefix("[") ? "" : " ws://\(host)"
    return
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'\(socket); "
      + "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
  }

  private func refusal(_ status: Int, _ reason: String, headers: [String: String] = [:]) -> Response {
    content(status, Array((reason + "\n").utf8), type: "text/plain", headers: headers)
  }

  private func content(_ status: Int, _ body: [UInt8], type: String, headers: [String: String])
    -> Response
  {
    let common = [
      "Content-Type": "\(type); charset=utf-8", "Cache-Control": "no-store",
      "X-Content-Type-Options": "nosniff",
      "Referrer-Policy": "no-referrer", "Cross-Origin-Resource-Policy": "same-origin",
    ]
    return .content(status: status, body: body, headers: common.merging(headers) { $1 })
  }
}
