/// Recognises credentials that nobody has marked as secret, by their names and by where they stand.
package enum Credentials {
  private static let sureEndings = [
    "password", "passwd", "passphrase", "secret", "token", "credential", "credentials", "authorization",
    "cookie",
    "apikey", "accesskey", "privatekey", "secretkey",
  ]
  /// In data these are as often harmless, as a table's `key` is.
  private static let likelyWords: Set<Substring> = [
    "key", "pass", "pw", "pat", "pin", "auth", "sig", "signature", "session", "sessionid", "jwt", "bearer",
    "cred",
    "creds", "dsn", "secret", "token", "password",
  ]
  private static let publicHeaders = ["accept", "content-type", "user-agent", "host"]
  private static let bodyLimit = 64 << 10

  /// Whether a field or an argument with this name holds a credential, as `password` and `api_key` do.
  package static func isSureName(_ name: String) -> Bool {
    let letters = name.lowercased().filter(\.isLetter)
    // A token that asks for the next page opens nothing.
    return sureEndings.contains(where: letters.hasSuffix) && !letters.contains("page")
  }

  /// Whether a variable, a header or a part of a query with this name holds one.
  static func isLikelyName(_ name: String) -> Bool {
    isSureName(name) || name.lowercased().split { !$0.isLetter }.contains(where: likelyWords.contains)
  }

  /// Whether a text is so long that masking it on a guess hides little else.
  static func isLongEnoughToGuess(_ text: String) -> Bool { text.utf8.count >= 8 }

  /// The passwords of any addresses in a text, what follows `Bearer`, and the values of pairs such as `token=abc`.
  package static func inText(_ text: String) -> [String] {
    let words = text.split { $0.isWhitespace || "'\"".contains($0) }
    let bearers = zip(words, words.dropFirst()).filter { $0.0 == "Bearer" }.map(\.1)
    let values = words.flatMap { word in
      word.split { "?&;#".contains($0) }.compactMap { pair -> Substring? in
        let parts = pair.split(separator: "=", maxSplits: 1)
        guard parts.count == 2, case let name = String(parts[0]) else { return nil }
        return isSureName(name) || isLikelyName(name) && isLongEnoughToGuess(String(parts[1]))
          ? parts[1] : nil
      }
    }
    // What starts with a dollar sign only stands for a value.
    return (words.compactMap(password) + bearers + values).filter { $0.first != "$" }.map(String.init)
      + (DatabaseAddress(text)?.secrets ?? [])
  }

  /// Also the pieces of an address that look made at random, as a webhook's does. It is for text that a person
  /// wrote: a request's address may hold the id of a row, which looks the same.
  package static func inWrittenText(_ text: String) -> [String] {
    let addresses = text.split(whereSeparator: \.isWhitespace).filter { $0.contains("://") }
    let pieces = addresses.flatMap { $0.split { "/?&=@#'\"".contains($0) } }
    return inText(text) + pieces.filter { looksRandom($0, over: 16) }.map(String.init)
  }

  /// The texts under names such as `password`, at any depth.
  package static func inFields(of value: Value) -> [String] {
    switch value {
    case .array(let elements): elements.flatMap(inFields)
    case .object(let members):
      members.flatMap { name, member in
        member.string.map { isSureName(name) ? [$0] : [] } ?? inFields(of: member)
      }
    default: []
    }
  }

  /// A header's value, and its parts: the token after a scheme, and each cookie's value.
  package static func inHeader(_ name: String, _ value: String) -> [String] {
    guard !publicHeaders.contains(name.lowercased()) else { return [] }
    let parts = value.split { " =;".contains($0) }.dropFirst().map(String.init)
    return [value] + parts.filter { $0.utf8.count >= 4 }
  }

  /// Those of a JSON body, or of a form.
  static func inBody(_ body: [UInt8]) -> [String] {
    guard body.count <= bodyLimit else { return [] }
    if let json = try? Value(json: body) { return inFields(of: json) }
    return body.contains { $0 <= 32 } ? [] : inText(String(decoding: body, as: UTF8.self))
  }

  /// Those of a variable that a config or a command uses.
  package static func inVariable(_ name: String, _ value: String) -> [String] {
    let isPlace = value.hasPrefix("/") || value.hasPrefix("~") || value.contains("://")
    let isWhole = isSureName(name) || !isPlace && (isLikelyName(name) || looksRandom(value[...], over: 8))
    return (isWhole ? [value] : []) + inWrittenText(value)
  }

  /// Those of a variable that nothing is known to use.
  static func inUnnamedVariable(_ name: String, _ value: String) -> [String] {
    guard isLongEnoughToGuess(value), !value.hasPrefix("/") else { return [] }
    return isSureName(name) ? [value] : value.utf8.contains(UInt8(ascii: "@")) ? inText(value) : []
  }

  private static func password(in word: Substring) -> Substring? {
    guard let scheme = word.firstRange(of: "://") else { return nil }
    let authority = word[scheme.upperBound...].prefix { !"/?#".contains($0) }
    guard let at = authority.lastIndex(of: "@") else { return nil }
    let user = authority[..<at]
    guard let colon = user.firstIndex(of: ":") else { return looksRandom(user, over: 16) ? user : nil }
    // A very short one is recognised only beside its user.
    return user[colon...].utf8.count > 4 ? user[colon...].dropFirst() : user
  }

  /// Whether it has so long a run of letters and digits, mixed. Names such as `us-east-1` have none.
  private static func looksRandom(_ text: Substring, over length: Int) -> Bool {
    text.split { !($0.isASCII && ($0.isLetter || $0.isNumber)) }.contains { run in
      run.count >= length && run.contains(where: \.isLetter)
        && run.drop { !$0.isNumber }.contains(where: \.isLetter)
    }
  }
}
