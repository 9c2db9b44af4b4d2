/// Answers to requests that no stub matches: the fake's, or else made up.
final class AnswerSamples: Sendable {
  /// A body or an output has no type to go by, so these are the forms that features most often read.
  private static let texts: [Value] = [
    "ok\n", "", "42\n", "one\ntwo\nthree\n", "NAME  SIZE  USE%\nalpha  12K  40%\nbeta   3.5G  97%\n",
    "a\tb\n1\t2\n3\t4\n", "{}", "[]", "null", #"[{"id": 1, "name": "alpha"}, {"id": 2, "name": "beta"}]"#,
    #"{"status": "ok", "value": -1.5}"#, "\u{1B}[31mERROR\u{1B}[0m 你好 🙂 e\u{301}\r\nno end",
  ]
  private static let tables: [Value] = [
    ["columns": ["id", "name"], "rows": [[1, "alpha"], [2, "beta"]]],
    ["columns": ["id", "name"], "rows": []],
    ["columns": [["name": "count", "type": "number"]], "rows": [[42]]],
    ["columns": ["name", "name", ""], "rows": [[.null, "", "你好 🙂\n"], [.null, "it's \"so\"", -1.5]]],
    [
      "columns": [["name": "at", "type": "time"], "ok"],
      "rows": [["2024-02-29 12:00:00+00", true], ["?", 0]],
    ],
  ]
  private static let typedCount = 12

  private static let replyLimit = 256

  private let fake: Handlers
  /// By the request's type. Deriving them is slow.
  private let known = Locked<[ObjectIdentifier: [Value]]>([:])
  private let replies = Locked<[Value: Stub.Reply]>([:])

  init(fake: Handlers) { self.fake = fake }

  /// What a request gets when nothing is left to chance. It is never odd.
  func ordinarySample(for call: Call, turn: Int) -> Sample {
    fake.handles(call) ? .fake : plausibleSample(at: 0, for: call, turn: turn)
  }

  func sample(for call: Call, turn: Int, mayBeOdd: Bool, using random: inout SeededGenerator) -> Sample {
    guard !fake.handles(call) else { return .fake }
    let contents = contents(for: call)
    let index = random.below(contents.count)
    let plausible = plausibleSample(at: index, for: call, turn: turn)
    guard mayBeOdd, !contents.isEmpty, case let fields = Self.fields(at: index, of: contents, for: call),
      fields != plausible.fields
    else { return plausible }
    return Sample(fields: fields, origin: .odd)
  }

  /// Reads the keys of an answer, which is slow enough to remember.
  func reply(_ fields: Value.Object, from capability: String) throws -> Stub.Reply {
    let key = Value.array([.string(capability), .object(fields)])
    if let reply = replies.withLock({ $0[key] }) { return reply }
    let reply = try FlowPartReader.reply(fields, from: capability)
    replies.withLock { if $0.count < Self.replyLimit { $0[key] = reply } }
    return reply
  }

  /// A server or a file may hold any text, as an error page or a slip of the hand shows.
  private func plausibleSample(at index: Int, for call: Call, turn: Int) -> Sample {
    var (contents, index) = (self.contents(for: call), index)
    if call.hasUnknownFormat {
      (contents, index) = ([contents[call.request is SQL.Execute ? 0 : 1]], 0)
    } else if !BuiltInRequests.capabilities.contains(call.capability) {
      var tamer = AnswerTamer(arguments: (try? call.arguments) ?? .null, turn: turn)
      let wanted = (0..<(call.sink == nil ? 1 : 3)).compactMap {
        contents.dropFirst((index + $0) % max(contents.count, 1)).first
      }
      (contents, index) = (
        wanted.map { tamer.tamed($0) }.filter(call.accepts), call.sink == nil ? 0 : index % 3
      )
    }
    let fields =
      index < contents.count ? Self.fields(at: index, of: contents, for: call) : ["error": "unavailable"]
    return Sample(fields: fields, origin: .plausible)
  }

  private func contents(for call: Call) -> [Value] {
    let id = ObjectIdentifier(type(of: call.request))
    if let contents = known.withLock({ $0[id] }) { return contents }
    let contents = Self.contents(for: call.request)
    known.withLock { $0[id] = contents }
    return contents
  }

  private static func contents(for request: any CapabilityRequest) -> [Value] {
    func responses<Asked: Request>(to request: Asked) -> [Value] { samples(of: Asked.Response.self) }
    func items<Asked: StreamRequest>(of request: Asked) -> [Value] { samples(of: Asked.Item.self) }
    switch request {
    case is HTTP: return texts.map { ["body": $0] }
    case is Program, is Program.Stream: return texts.map { ["stdout": $0] }
    case is Files.Read, is Files.Stream: return texts.map { ["data": $0] }
    case is SQL.Query: return tables
    case is SQL.Execute: return [["changed": 1], ["changed": 0]] + tables
    case let request as any Request: return responses(to: request)
    case let request as any StreamRequest: return items(of: request)
    default: return []
    }
  }

  private static func samples<Content: Codable & Sendable>(of type: Content.Type) -> [Value] {
    let values = Samples<Content>.ofType.prefix(typedCount).compactMap { try? Value(encoding: $0) }
      .filter { (try? $0.decoded(as: type)) != nil }
    // The first is the emptiest.
    return Array(values.dropFirst() + values.prefix(1))
  }

  private static func fields(at index: Int, of contents: [Value], for call: Call) -> Value {
    guard call.sink != nil else {
      return call.request is HTTP ? contents[index] : ["result": contents[index]]
    }
    let items = Value.array((0...index % 3).map { contents[(index + $0) % contents.count] })
    return index.isMultiple(of: 2) ? ["items": items, "open": true] : ["items": items, "every": "1s"]
  }
}

extension Call {
  /// Whether the answer has a form that its type does not tell, so that only an empty one is plausible.
  var hasUnknownFormat: Bool {
    request is Program || request is Program.Stream || request is SQL.Query || request is SQL.Execute
  }

  fileprivate func accepts(_ content: Value) -> Bool {
    func fits<Asked: Request>(_ request: Asked) -> Bool {
      (try? content.decoded(as: Asked.Response.self)) != nil
    }
    func fits<Asked: StreamRequest>(stream: Asked) -> Bool {
      (try? content.decoded(as: Asked.Item.self)) != nil
    }
    if let request = request as? any Request { return fits(request) }
    return (request as? any StreamRequest).map { fits(stream: $0) } ?? false
  }
}
