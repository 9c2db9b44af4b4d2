extension Call {
  /// The requests of one kind from one instance of a feature.
  struct Channel: Hashable {
    let feature: String
    let scope: ScopeID?
    let kind: ObjectIdentifier
  }

  private static let writingVerbs: Set<Substring> = [
    "add", "append", "apply", "approve", "archive", "assign", "book", "buy", "cancel", "charge", "checkout",
    "close", "commit", "create", "delete", "deploy", "insert", "invite", "merge", "move", "pay", "place",
    "post",
    "publish", "put", "refund", "register", "reject", "remove", "rename", "reserve", "save", "send", "set",
    "store", "submit", "transfer", "update", "upload", "write",
  ]
  private static let readingPaths = ["search", "query", "graphql"]

  var channel: Channel { Channel(feature: feature, scope: scope, kind: ObjectIdentifier(type(of: request))) }

  /// Whether it is known to change something at a service. What a program does cannot be known.
  var isWrite: Bool {
    if let http = request as? HTTP {
      let path = http.url.prefix { $0 != "?" }.lowercased().split(separator: "/").dropFirst(2)
      return !["GET", "HEAD", "OPTIONS"].contains(http.method)
        && !(http.method == "POST"
          && Self.readingPaths.contains { word in path.contains { $0.contains(word) } })
    }
    guard sink == nil, !BuiltInRequests.capabilities.contains(capability) else {
      return request is SQL.Execute
    }
    let words = operation.inWords.split(separator: " ")
    return Self.writingVerbs.contains(words.first ?? "")
  }
}
