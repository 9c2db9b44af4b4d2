import FacetConfig

/// Reads stubs, and the patterns that stubs and `requested` share.
struct StubReader {
  static let patternKeys = ["http", "method", "capability", "operation", "feature", "match"]
  private static let responseKeys = ["status", "headers", "setCookies", "body", "bodyBase64", "file", "url"]
  private static let httpKeys = responseKeys + ["delay", "error", "open", "fake"]
  private static let otherKeys = [
    "result", "file", "items", "every", "timeline", "delay", "error", "open", "fake",
  ]
  /// Every field of these capabilities' answers has a default, so decoding would not notice a misspelt one.
  private static let answerKeys = [
    Program.capability: [
      "status", "stdout", "stdoutBase64", "stderr", "stderrBase64", "failure", "pid", "killed",
    ],
    SQL.Query.capability: ["columns", "rows", "changed"],
    Files.Read.capability: ["data", "dataBase64", "event"],
  ]

  private static let methods = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
  private static let fileEvents = [Files.Event.skipped, .missing, .replaced, .truncated].map(\.rawValue)

  let known: KnownNames

  func stub(_ field: Field) -> Stub? {
    guard let entries = field.entries() else { return nil }
    let isHTTP = !entries.contains { $0.name.lowercased() == "capability" }
    let replyKeys = isHTTP ? Self.httpKeys : Self.otherKeys
    guard let fields = field.fields(Self.patternKeys + replyKeys + ["answers"]) else { return nil }
    let pattern = pattern(fields)
    func reply(_ fields: Fields) -> Stub.Reply {
      if let code = fields["error"]?.entry(named: "code") {
        Self.check(code: code, from: pattern?.capability)
      }
      return self.reply(fields, isHTTP: isHTTP) { answer($0, from: pattern?.capability) }
    }
    var replies = [reply(fields)]
    if let answers = fields["answers"], let list = answers.list() {
      for stray in fields.all where replyKeys.contains(stray.name) {
        stray.reportAtKey("with 'answers', \(stray.subject) belongs in one of them")
      }
      if list.isEmpty { answers.reportAtKey("'answers' needs at least one") }
      replies = list.compactMap { $0.fields(replyKeys) }.map(reply)
    }
    return pattern.map { Stub(pattern: $0, replies: replies, line: field.position.line) }
  }

  /// Reads one item of `answers`.
  func reply(_ field: Field, from capability: String) -> Stub.Reply? {
    let isHTTP = capability == HTTP.capability
    return field.fields(isHTTP ? Self.httpKeys : Self.otherKeys).map {
      reply($0, isHTTP: isHTTP) { answer($0, from: capability) }
    }
  }

  func pattern(_ fields: Fields) -> RequestPattern? {
    var match = fields["match"]?.object() ?? [:]
    let feature = fields["feature"].flatMap(known.feature)
    if let method = fields["method"]?.string() { match["method"] = .string(method.uppercased()) }
    guard let kind = fields.requireOne(of: ["http", "capability"]) else { return nil }
    if kind.name == "http" { match["url"] = kind.nonEmptyString().map(Value.string) }
    guard let capability = kind.name == "http" ? HTTP.capability : known.capability(kind) else { return nil }
    let operation = fields["operation"].flatMap { known.operation($0, of: capability) }
    var pattern = RequestPattern(capability: capability, operation: operation, feature: feature, match: match)
    pattern.location = fields.owner.node.location
    if let mistake = Self.mistake(in: pattern) {
      (fields["match"] ?? fields["method"] ?? kind).report(mistake)
    }
    return pattern
  }

  /// Says so if no built-in request could have what the pattern matches. A plugin's own are known only in a run.
  private static func mistake(in pattern: RequestPattern) -> String? {
    let kinds = BuiltInRequests.all.filter {
      $0.capability == pattern.capability && pattern.operation ?? $0.operation == $0.operation
    }
    guard !kinds.isEmpty, !pattern.match.isEmpty else { return nil }
    let names = Set(kinds.flatMap { Schema(of: $0).namedParts ?? [] }.map(\.name)).sorted()
    if let name = pattern.match.keys.first(where: { !names.contains($0) }) {
      return "such a request has no field \(name.quoted)\(name.suggestion(from: names))"
    }
    guard let method = pattern.match["method"]?.string, !methods.contains(method), !method.contains("*"),
      let meant = method.intended(among: methods)
    else { return nil }
    return "unknown method \(method.quoted); did you mean \(meant.quoted)?"
  }

  /// A plugin's own capability has codes of its own.
  private static func check(code field: Field, from capability: String?) {
    let codes = FacetError.Code.builtIn.map(\.rawValue)
    guard capability.map(BuiltInRequests.capabilities.contains) == true, let code = field.node.text,
      !codes.contains(code), let meant = code.intended(among: codes)
    else { return }
    field.report("unknown code \(code.quoted); did you mean \(meant.quoted)?")
  }

  private func reply(_ fields: Fields, isHTTP: Bool, answer: (Field) -> Value?) -> Stub.Reply {
    var reply = Stub.Reply(duration: fields["delay"]?.duration() ?? .zero)
    if fields["fake"]?.bool() == true {
      for other in fields.all
      where !["fake", "delay"].contains(other.name) && !Self.patternKeys.contains(other.name) {
        other.reportAtKey("\(other.subject) cannot be used together with 'fake'")
      }
      reply.ending = .fake
      return reply
    }
    let isOpen = fields["open"]?.bool() ?? false
    let content = fields.atMostOne(of: ["result", "file", "items", "timeline", "body", "bodyBase64"])
    switch content?.name {
    case _ where isHTTP: reply.ending = .result(response(fields))
    case "items":
      let items = (content?.list() ?? []).map { answer($0) ?? .null }
      add(items, every: fields["every"]?.duration() ?? .zero, to: &reply)
    case "timeline": readTimeline(content?.list() ?? [], into: &reply, answer: answer)
    case "file": reply.ending = .result(content?.jsonFile())
    default: reply.ending = .result(content.flatMap(answer))
    }
    if content?.name != "items" { fields["every"]?.reportAtKey("'every' needs 'items'") }
    // Items can come before an error or an open end. A result cannot.
    let result = fields.all.first { $0.name == "result" || Self.responseKeys.contains($0.name) }
    if let other = fields.atMostOne(of: ["error"] + (isOpen ? ["open"] : [])) {
      if let result { other.reportAtKey("\(other.subject) cannot be used together with \(result.subject)") }
      reply.ending = isOpen ? .never : .error(other.error())
    }
    return reply
  }

  private func response(_ fields: Fields) -> Value {
    var response: Value.Object = ["status": .int(fields["status"]?.int(in: 100...999) ?? 200)]
    let headers = fields["headers"]?.entries()?.map { ($0.name, Value.string($0.string() ?? "")) }
    response["headers"] = .object(Value.Object(headers ?? []))
    response["setCookies"] = fields["setCookies"]?.list().map {
      .array($0.map { .string($0.string() ?? "") })
    }
    response["url"] = fields["url"]?.string().map(Value.string)
    if let body = fields["body"], !body.isNull {
      response["body"] = body.isScalar ? body.string().map(Value.string) : body.value()
    }
    if let field = fields["bodyBase64"], let text = field.string() {
      response["bodyBase64"] =
        Data(base64Encoded: text) == nil ? field.reject(expecting: "Base64") : .string(text)
    }
    if let bytes = fields["file"]?.fileContents() {
      response["bodyBase64"] = .string(Data(bytes).base64EncodedString())
    }
    return .object(response)
  }

  private func answer(_ field: Field, from capability: String?) -> Value? {
    guard field.isMapping, let keys = capability.flatMap({ Self.answerKeys[$0] }) else {
      return field.value()
    }
    func value(_ field: Field) -> Value? {
      field.name == "event" && !field.isNull
        ? field.choice(Self.fileEvents, noun: "event").map(Value.string) : field.value()
    }
    return field.fields(keys).map { .object(Value.Object($0.all.map { ($0.name, value($0) ?? .null) })) }
  }

  private func add(_ items: [Value], every interval: Duration, to reply: inout Stub.Reply) {
    for item in items {
      if !reply.items.isEmpty { reply.duration += interval }
      reply.items.append((reply.duration, item))
    }
  }

  private func readTimeline(_ entries: [Field], into reply: inout Stub.Reply, answer: (Field) -> Value?) {
    for fields in entries.compactMap({ $0.fields(["after", "item", "file"]) }) {
      reply.duration += fields["after"]?.duration() ?? .zero
      guard let content = fields.atMostOne(of: ["item", "file"]) else { continue }
      reply.items.append(
        (reply.duration, (content.name == "file" ? content.jsonFile() : answer(content)) ?? .null))
    }
  }
}
