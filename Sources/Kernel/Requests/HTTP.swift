/// An HTTP request. Needs the capability `http`.
///
///     let response = try await context.request(HTTP.get(address, query: ["name": text]))
///     let places: [Place] = try response.validated().decoded()
///
/// Any status is an answer: only a failure to get one throws.
///
/// A live request follows at most 10 redirects, to `http` and `https` only. A 303 becomes a `GET`, as does a
/// `POST` after 301 or 302. Another origin gets none of the request's headers, and a redirect that would send
/// it the body fails with `denied`. The values of a repeated response header are joined with commas. Up to 64
/// connections stay open for later requests.
public struct HTTP: Request, Hashable {
  /// Allowed by `http` under `capabilities` in the manifest.
  public static let capability = "http"
  /// Stubs and clients know it as `send`.
  public static let operation = "send"

  /// The method, such as `GET`.
  public var method: String
  /// An `http` or `https` address.
  public var url: String
  /// Header values by name.
  public var headers: [String: String]
  /// What to send, if anything.
  public var body: [UInt8]?
  /// How long the whole exchange may take; 30 seconds if `nil`.
  public var timeout: Duration?
  /// The statuses of redirects that are the answer, and so are not followed.
  public var stopAt: [Int] = []
  /// Whether it has a connection and a TLS session of its own, so that it meets what a new visitor would.
  public var isFresh = false
  /// Whether any certificate will do for the host of ``url``. Other hosts that redirects lead to are verified.
  public var isInsecure = false
  /// A PEM file of the authorities to trust, in place of the system's.
  public var caFile: String?

  /// Creates a request. The names and values of `query` are escaped, and follow any that `url` has.
  public init(
    method: String, url: String, query: KeyValuePairs<String, String> = [:], headers: [String: String] = [:],
    body: [UInt8]? = nil, timeout: Duration? = nil
  ) {
    self.method = method
    self.url = Self.appending(query, to: url)
    self.headers = headers
    self.body = body
    self.timeout = timeout
  }

  /// Creates a request as a config describes one.
  ///
  /// - Parameters:
  ///   - url: Its address.
  ///   - method: Without one, `GET`, or `POST` if there is any content.
  ///   - headers: Sets of headers, of which a later one's win in any letter case.
  ///   - content: A text is sent as it is, and any other value as JSON.
  public init(url: String, method: String?, headers: [[String: String]], content: Value?) {
    let json = content != nil && content?.string == nil ? ["Content-Type": "application/json"] : [:]
    let merged = headers.reduce(json) { earlier, later in
      let names = later.keys.map { $0.lowercased() }
      return earlier.filter { !names.contains($0.key.lowercased()) }.merging(later) { $1 }
    }
    self.init(
      method: method?.uppercased() ?? (content == nil ? "GET" : "POST"), url: url, headers: merged,
      body: content.map { Array(($0.string ?? $0.json).utf8) })
  }

  /// A `GET` request.
  public static func get(
    _ url: String, query: KeyValuePairs<String, String> = [:], headers: [String: String] = [:]
  ) -> HTTP {
    HTTP(method: "GET", url: url, query: query, headers: headers)
  }

  /// A `POST` request with a JSON body.
  public static func post(_ url: String, json: some Encodable, headers: [String: String] = [:])
    throws(FacetError) -> HTTP
  {
    try HTTP(method: "POST", url: url, json: json, headers: headers)
  }

  /// A `PUT` request with a JSON body.
  public static func put(_ url: String, json: some Encodable, headers: [String: String] = [:])
    throws(FacetError) -> HTTP
  {
    try HTTP(method: "PUT", url: url, json: json, headers: headers)
  }

  /// A `PATCH` request with a JSON body.
  public static func patch(_ url: String, json: some Encodable, headers: [String: String] = [:])
    throws(FacetError) -> HTTP
  {
    try HTTP(method: "PATCH", url: url, json: json, headers: headers)
  }

  /// A `DELETE` request.
  public static func delete(_ url: String, headers: [String: String] = [:]) -> HTTP {
    HTTP(method: "DELETE", url: url, headers: headers)
  }

  /// Percent-encodes all but letters, digits and `-._~`, so that text can be one part of a path or a query.
  public static func escape(_ text: String) -> String { text.percentEscaped }

  private init(method: String, url: String, json: some Encodable, headers: [String: String])
    throws(FacetError)
  {
    self.init(method: method, url: url, headers: headers, body: Array(try Value(encoding: json).json.utf8))
    if !headers.keys.contains(where: { $0.lowercased() == "content-type" }) {
      self.headers["Content-Type"] = "application/json"
    }
  }

  private static func appending(_ query: KeyValuePairs<String, String>, to url: String) -> String {
    guard !query.isEmpty else { return url }
    let base = url.unicodeScalars.prefix { $0 != "#" }
    let separator = !base.contains("?") ? "?" : base.last == "?" || base.last == "&" ? "" : "&"
    let pairs = query.map { "\(escape($0.key))=\(escape($0.value))" }.joined(separator: "&")
    return String(base) + separator + pairs + String(url.unicodeScalars[base.endIndex...])
  }
}

extension HTTP {
  /// Reads `{method, url, headers, body, timeout, stopAt, fresh, insecure, caFile}`, of which only `url` is needed.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.fields
    self.init(
      method: try fields.optional("method") ?? "GET", url: try fields.required("url"),
      headers: try fields.optional("headers") ?? [:], body: try fields.bytes("body"),
      timeout: try fields.optional("timeout"))
    stopAt = try fields.optional("stopAt") ?? []
    isFresh = try fields.optional("fresh") ?? false
    isInsecure = try fields.optional("insecure") ?? false
    caFile = try fields.optional("caFile")
  }

  /// Writes `{method, url, headers, body}`, and each other field that is set.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.fields
    try fields.encode(method, as: "method")
    try fields.encode(url, as: "url")
    try fields.encode(headers, as: "headers")
    if let body {
      try fields.encode(bytes: body, as: "body")
    } else {
      try fields.encodeNil(forKey: AnyCodingKey("body"))
    }
    try fields.encode(timeout, as: "timeout", unless: nil)
    try fields.encode(stopAt, as: "stopAt", unless: [])
    try fields.encode(isFresh, as: "fresh", unless: false)
    try fields.encode(isInsecure, as: "insecure", unless: false)
    try fields.encode(caFile, as: "caFile", unless: nil)
  }
}
