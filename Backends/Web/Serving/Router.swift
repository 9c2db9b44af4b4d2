import FacetCWeb
import FacetWorkspace

/// Decides what an HTTP request gets: a file of the page, a WebSocket, or a refusal. It does no I/O.
struct Router: Sendable {
  struct Request {
    var method: String
    var path: String
    /// From the query, for a client that is not the page.
    var token: String?
    var header: (String) -> String?
  }

  struct Admission: Equatable {
    let person: Person
    let claim: Claim
  }

  struct Response {
    var status: Int
    var body: [UInt8] = []
    var headers: [String: String]
    /// Who gets the socket. One that is opened for nobody is closed at once, as a page can read no other refusal.
    var admission: Result<Admission, Refusal>?
    /// What whoever runs the server should hear of it.
    var complaint: String?
  }

  private static let subprotocol = "facet"
  private static let policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    + "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

  let site: Site
  let roster: Roster
  /// By path.
  var files = PageFile.all

  func respond(to request: Request) -> Response {
    let (path, isReading) = (site.ownPath(of: request.path), ["GET", "HEAD"].contains(request.method))
    // A load balancer asks under any name.
    if path == "/healthz", isReading { return content(200, [], type: "text/plain") }
    let host = request.header("Host")?.lowercased() ?? ""
    if let objection = site.objection(toHost: host) { return complaining(403, objection) }
    if path == "/socket" { return upgrade(request, host: host) }
    guard isReading else {
      return refusal(405, "Only GET and HEAD are allowed.", headers: ["Allow": "GET, HEAD"])
    }
    guard let file = files[path == "/" ? "/index.html" : path] else {
      // The page's addresses are relative, and so need the slash.
      if let url = site.url, path == url.prefix {
        return Response(status: 307, headers: ["Location": url.text])
      }
      return refusal(
        404,
        "There is no such file. The page is at \(site.url?.prefix ?? "")/; for another path, set web.url.")
    }
    var headers = ["Content-Security-Policy": Self.policy]
    let deflated = request.header("Accept-Encoding")?.contains("deflate") == true ? file.deflated : nil
    if deflated != nil { headers["Content-Encoding"] = "deflate" }
    return content(200, deflated ?? file.bytes, type: file.mediaType, headers: headers)
  }

  private func upgrade(_ request: Request, host: String) -> Response {
    guard request.method == "GET", request.header("Upgrade")?.lowercased() == "websocket",
      request.header("Sec-WebSocket-Version") == "13", let key = request.header("Sec-WebSocket-Key"),
      Data(base64Encoded: key)?.count == 16, let proof = Self.proof(for: key)
    else {
      var response = complaining(
        400,
        "This is not a WebSocket handshake. A proxy must speak HTTP/1.1, and pass on Upgrade and Connection.")
      response.headers["Sec-WebSocket-Version"] = "13"
      return response
    }
    let offered = request.header("Sec-WebSocket-Protocol")?.listItems ?? []
    let isPage = offered.contains(Self.subprotocol)
    var response = Response(status: 101, headers: ["Upgrade": "websocket", "Sec-WebSocket-Accept": proof])
    if isPage { response.headers["Sec-WebSocket-Protocol"] = Self.subprotocol }
    do {
      response.admission = .success(
        try admit(request, host: host, token: Self.token(among: offered) ?? request.token))
    } catch {
      if isPage { response.admission = .failure(error) } else { response = refusal(403, error.reason) }
      response.complaint = error.isFaultOfSetup ? error.reason : nil
    }
    return response
  }

  private func admit(_ request: Request, host: String, token: String?) throws(Refusal) -> Admission {
    let origin = request.header("Origin")?.lowercased()
    if let objection = site.objection(toOrigin: origin, host: host) { throw Refusal(reason: objection) }
    var claim = Claim(token: token)
    if site.takesProxysWord(forPageAt: origin) {
      for name in roster.headerNames { claim.headers[name] = request.header(name) }
    }
    return Admission(person: try roster.person(for: claim), claim: claim)
  }

  /// A page can set no header but its subprotocols, and a query would be in a proxy's log.
  private static func token(among subprotocols: [String]) -> String? {
    guard let encoded = subprotocols.first(where: { $0.hasPrefix("token.") })?.dropFirst(6) else {
      return nil
    }
    let base64 = String(encoded.map { $0 == "-" ? "+" : $0 == "_" ? "/" : $0 })
    return Data(base64Encoded: base64 + String(repeating: "=", count: -base64.count & 3)).map {
      String(decoding: $0, as: UTF8.self)
    }
  }

  /// The answer to a handshake's key, as RFC 6455 has it.
  private static func proof(for key: String) -> String? {
    let text = key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
    var digest = [UInt8](repeating: 0, count: 20)
    return facet_http_sha1(text, text.utf8.count, &digest) ? Data(digest).base64EncodedString() : nil
  }

  private func complaining(_ status: Int, _ reason: String) -> Response {
    var response = refusal(status, reason)
    response.complaint = reason
    return response
  }

  private func refusal(_ status: Int, _ reason: String, headers: [String: String] = [:]) -> Response {
    content(status, Array((reason + "\n").utf8), type: "text/plain", headers: headers)
  }

  private func content(_ status: Int, _ body: [UInt8], type: String, headers: [String: String] = [:])
    -> Response
  {
    let common = [
      "Content-Type": "\(type); charset=utf-8", "Cache-Control": "no-store",
      "X-Content-Type-Options": "nosniff",
      "Referrer-Policy": "no-referrer", "Cross-Origin-Resource-Policy": "same-origin",
    ]
    return Response(status: status, body: body, headers: common.merging(headers) { $1 })
  }
}
