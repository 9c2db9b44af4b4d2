import FacetConfig

/// The `stubs` of a recording.
///
/// A stub matches only on a request's address, path, command or key. A replay makes the same requests in the
/// same order, so that is enough, and headers and bodies that are sent never reach the file.
struct StubList {
  enum Event: Sendable {
    case item(Value)
    case result(Value)
    case error(FacetError)
    /// Of a stream.
    case end
  }

  struct Place: Sendable {
    fileprivate let stub: Int
    fileprivate let answer: Int
  }

  private struct Reply {
    /// When it was asked for, or its last item came.
    var time: Duration
    var timeline: [String] = []
    /// The lines of an answer that has ended.
    var ending: [String]?
  }

  private static let longestPattern = 500

  private var stubs: [(pattern: RequestPattern, lines: [String], replies: [Reply])] = []
  /// Whether its lines have changed since they were last written.
  var hasChanged = false

  /// Makes room for an answer, in the stub that a replay will find for this request.
  mutating func add(_ request: MadeRequest, at time: Duration, mask: SecretMask) -> Place {
    let index = stubs.firstIndex { $0.pattern.matches(request) } ?? stubs.count
    if index == stubs.count {
      let match = request.subject.map { [$0.key: Self.pattern(for: $0.value, mask: mask)] as Value.Object }
      let pattern = RequestPattern(
        capability: request.capability, operation: request.operation, feature: request.feature,
        match: match ?? [:])
      stubs.append((pattern, Self.lines(of: pattern), []))
    }
    stubs[index].replies.append(Reply(time: time))
    hasChanged = true
    return Place(stub: index, answer: stubs[index].replies.count - 1)
  }

  /// `setAside` may put a large payload in a file of its own, and then returns that file's name.
  mutating func add(
    _ event: Event, to place: Place, at time: Duration, mask: SecretMask,
    setAside: ([UInt8]) throws(FacetError) -> String?
  ) throws(FacetError) {
    func payload(_ value: Value, as key: String) throws(FacetError) -> Value.Object {
      let value = mask.masked(value)
      return try setAside(Array(value.json.utf8)).map { ["file": .string($0)] } ?? [key: value]
    }
    let earlier = exchange(&stubs[place.stub].replies[place.answer].time, with: time)
    let pause = Value.string((time - earlier).roundedDown(to: .microseconds(1)).spelled)
    let fields: Value.Object
    switch event {
    case .item(let item):
      let entry = Value.Object(
        [("after", pause)] + (try payload(item, as: "item")).map { ($0.key, $0.value) })
      stubs[place.stub].replies[place.answer].timeline += Value.array([.object(entry)]).yamlLines(indent: 10)
      hasChanged = true
      return
    case .result(let result) where stubs[place.stub].pattern.capability == HTTP.capability:
      fields = try Self.response(mask.masked(result), setAside: setAside)
    case .result(let result): fields = try payload(result, as: "result")
    case .error(let error): fields = ["error": mask.masked(error)]
    case .end: fields = [:]
    }
    let hasItems = !stubs[place.stub].replies[place.answer].timeline.isEmpty
    let delayed = Value.Object([("delay", pause)] + fields.map { ($0.key, $0.value) })
    stubs[place.stub].replies[place.answer].ending =
      hasItems
      ? Value.array([["after": pause]]).yamlLines(indent: 10)
        + (fields.isEmpty ? [] : Value.object(fields).yamlLines(indent: 8))
      : Value.array([.object(delayed)]).yamlLines(indent: 6)
    hasChanged = true
  }

  var lines: [String] {
    guard !stubs.isEmpty else { return [] }
    return ["stubs:"]
      + stubs.flatMap { $0.lines + ["    answers:"] + $0.replies.flatMap(Self.lines) }
  }

  private static func lines(of pattern: RequestPattern) -> [String] {
    var fields: Value.Object = [
      "capability": .string(pattern.capability), "operation": .string(pattern.operation ?? ""),
    ]
    if !pattern.match.isEmpty { fields["match"] = .object(pattern.match) }
    if pattern.capability == HTTP.capability, let url = pattern.match["url"] { fields = ["http": url] }
    fields["feature"] = .string(pattern.feature ?? "")
    // The answers follow as more keys of this mapping, so it must be a block.
    let lines = Value.object(fields).yamlLines()
    return lines.prefix(1).map { "  - " + $0 } + lines.dropFirst().map { "    " + $0 }
  }

  private static func lines(of reply: Reply) -> [String] {
    guard !reply.timeline.isEmpty else { return reply.ending ?? ["      - open: true"] }
    return ["      - timeline:"] + reply.timeline + (reply.ending ?? ["        open: true"])
  }

  private static func pattern(for subject: Value, mask: SecretMask) -> Value {
    if let words = subject.array { return .array(words.map { pattern(for: $0, mask: mask) }) }
    guard let text = subject.string.map(mask.everywhere), !text.isEmpty else {
      return subject == "" ? subject : "*"
    }
    return .string(text.count > longestPattern ? text.prefix(longestPattern) + "*" : text)
  }

  private static func response(_ result: Value, setAside: ([UInt8]) throws(FacetError) -> String?)
    throws(FacetError) -> Value.Object
  {
    let response: HTTP.Response = try result.decoded()
    var fields: Value.Object = response.status == 200 ? [:] : ["status": .int(response.status)]
    let transport = ["connection", "content-length", "keep-alive", "transfer-encoding"]
    let headers = response.headers.filter { !transport.contains($0.key) }.sorted(by: <)
      .map { ($0.key, Value.string($0.key == "set-cookie" ? .secretMask : $0.value)) }
    if !headers.isEmpty { fields["headers"] = .object(Value.Object(headers)) }
    if response.setCookies.count > 1 {
      fields["setCookies"] = .array(response.setCookies.map { _ in .string(.secretMask) })
    }
    // Only a link is read against it, and an address that a redirect names is often a signed one.
    if response.headers["link"] != nil { fields["url"] = response.url.map(Value.string) }
    if let name = try setAside(response.body) {
      fields["file"] = .string(name)
    } else if !response.body.isEmpty {
      let written = try Value(encoding: response)
      for key in ["body", "bodyBase64"] { fields[key] = written[key] }
    }
    return fields
  }
}
