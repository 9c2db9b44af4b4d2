extension HTTP {
  /// What the server said, after any redirects.
  public struct Response: Hashable, Sendable {
    /// The status, such as 200.
    public let status: Int
    /// Header values by lower-case name. The values of a repeated header are joined with `, `.
    public let headers: [String: String]
    /// The value of each `Set-Cookie` header, in order. Dates hold commas, so `headers` cannot tell them apart.
    public let setCookies: [String]
    /// The body, decompressed.
    public let body: [UInt8]
    /// The address that answered, if redirects led to it. It has no user or password.
    public var url: String?

    /// Creates an answer for a handler or a test. Header names are made lower-case.
    /// Any `setCookies` replace `Set-Cookie` in `headers`.
    public init(
      status: Int = 200, headers: [String: String] = [:], setCookies: [String] = [], body: [UInt8] = []
    ) {
      var headers = Dictionary(headers.sorted(by: <).map { ($0.key.lowercased(), $0.value) }) {
        "\($0), \($1)"
      }
      if !setCookies.isEmpty { headers["set-cookie"] = setCookies.joined(separator: ", ") }
      self.status = status
      self.headers = headers
      self.setCookies = setCookies.isEmpty ? headers["set-cookie"].map { [$0] } ?? [] : setCookies
      self.body = body
    }

    /// Creates a response whose body is text.
    public init(status: Int = 200, headers: [String: String] = [:], text: String) {
      self.init(status: status, headers: headers, body: Array(text.utf8))
    }

    /// Whether the status is in the 200s.
    public var isSuccess: Bool { (200..<300).contains(status) }

    /// ``utf8Body`` as a string, with U+FFFD for bytes that mean nothing.
    public var text: String { String(decoding: utf8Body, as: UTF8.self) }

    /// This response if it is a success. Otherwise throws an error that gives the status.
    public func validated() throws(FacetError) -> Response {
      guard !isSuccess else { return self }
      let code: FacetError.Code =
        switch status {
        case 401, 403: .denied
        case 404, 410: .notFound
        case 408, 504: .timedOut
        case 429, 502, 503: .unavailable
        default: .failed
        }
      throw FacetError(code, "the server answered with status \(status)")
    }

    /// Decodes a JSON body. An error names the field that is wrong, and why.
    public func decoded<Decoded: Decodable>(as type: Decoded.Type = Decoded.self) throws(FacetError)
      -> Decoded
    {
      try Value(json: utf8Body).decoded()
    }
  }
}

extension HTTP.Response: Codable {
  /// Reads `{status, headers, setCookies, body, url}`. By default the status is 200, and the rest are empty.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.fields
    self.init(
      status: try fields.optional("status") ?? 200, headers: try fields.optional("headers") ?? [:],
      setCookies: try fields.optional("setCookies") ?? [], body: try fields.bytes("body") ?? [])
    url = try fields.optional("url")
  }

  /// Writes `{status, headers, body}`, `setCookies` if there are several, and `url` if there is one.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.fields
    try fields.encode(status, as: "status")
    try fields.encode(headers, as: "headers")
    if setCookies.count > 1 { try fields.encode(setCookies, as: "setCookies") }
    try fields.encode(bytes: body, as: "body")
    try fields.encode(url, as: "url", unless: nil)
  }
}
