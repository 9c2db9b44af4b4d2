/// Made-up answers to requests that no stub matches, as the keys of a stub.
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

  /// By the request's type. Deriving them is slow.
  private let known = Locked<[ObjectIdentifier: [Value]]>([:])

  /// The first is an ordinary one. If the answer's type has no samples, the request fails.
  func samples(for call: Call) -> [Value] {
    let id = ObjectIdentifier(type(of: call.request))
    if let samples = known.withLock({ $0[id] }) { return samples }
    let contents = Self.contents(for: call.request)
    let samples =
      contents.isEmpty
      ? [["error": "unavailable"]]
      : call.sink != nil
        ? Self.streams(of: contents) : contents.map { call.request is HTTP ? $0 : ["result": $0] }
    known.withLock { $0[id] = samples }
    return samples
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

  private static func streams(of items: [Value]) -> [Value] {
    items.indices.map { index in
      let run = Value.array((0...index % 3).map { items[(index + $0) % items.count] })
      return index.isMultiple(of: 2) ? ["items": run, "open": true] : ["items": run, "every": "1s"]
    }
  }
}
