import FacetSystem

extension Launcher.Command {
  /// `remote --socket PATH …`: drives a run that was started with `--listen`.
  public static let remote = Self(
    name: "remote", summary: "Send to, read or trace a run that has --listen.",
    details: """
      send FEATURE ACTION [NAME=VALUE...]   Sends, and prints any reply as JSON.
      get FEATURE                           Prints its view state as JSON.
      trace                                 Prints what happens, until either ends.
      """, options: [.socket, .row, .noWait, .remoteVerb, .remoteArguments]
  ) { context in
    let invocation = context.invocation
    let (method, params) = try invocation.remoteRequest()
    var client = try RemoteClient(path: invocation[.socket] ?? "")
    let result = try client.call(method, params)
    switch method {
    case "trace":
      while let line = try client.nextTraceLine() { try context.print(line.printable) }
    default:
      if let value = result[method == "get" ? "state" : "reply"] { try context.print(value.json) }
    }
    return 0
  }
}

extension Invocation {
  fileprivate func remoteRequest() throws(UsageError) -> (method: String, params: Value) {
    let (verb, words, waits) = (self[.remoteVerb] ?? "", all(.remoteArguments), Value.bool(!has(.noWait)))
    guard verb == "send" || !has(.row) else { throw UsageError("--row is for 'send'") }
    switch (verb, words.count) {
    case ("trace", 0): return (verb, [:])
    case ("get", 1): return (verb, ["feature": .string(words[0]), "wait": waits])
    case ("send", 2...):
      var texts = Value.Object()
      for word in words.dropFirst(2) {
        let parts = word.unicodeScalars.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        guard parts.count == 2, !parts[0].isEmpty else {
          throw UsageError("an argument is written NAME=VALUE, not \(word.quoted)")
        }
        texts[String(parts[0])] = .string(String(parts[1]))
      }
      return (
        verb,
        [
          "feature": .string(words[0]), "action": .string(words[1]), "text": .object(texts), "wait": waits,
          "row": self[.row].map(Value.string) ?? .null,
        ]
      )
    case ("trace", _): throw UsageError("unexpected argument \(words[0].quoted)")
    case ("get", _): throw UsageError("'get' takes one feature: get FEATURE")
    case ("send", _):
      throw UsageError("'send' takes a feature and an action: send FEATURE ACTION [NAME=VALUE...]")
    default: throw UsageError("unknown request \(verb.quoted)\(verb.suggestion(from: Option.remoteVerbs))")
    }
  }
}

extension Option {
  fileprivate static let remoteVerbs = ["send", "get", "trace"]

  fileprivate static let socket = Option(
    name: "--socket", placeholder: "PATH", help: "The path that the run has for --listen.",
    completion: .files,
    isRequired: true)
  fileprivate static let row = Option(
    name: "--row", placeholder: "KEY", help: "Run the action on the row with this key, and move no cursor.")
  fileprivate static let noWait = Option(
    name: "--no-wait", help: "Wait neither for an action's effects nor for loading.")
  fileprivate static let remoteVerb = Option(
    name: "REQUEST", help: "send, get or trace.", completion: .words(remoteVerbs), isRequired: true)
  fileprivate static let remoteArguments = Option(
    name: "ARGUMENT", help: "What the request takes.", repeats: true)
}
