import FacetUI

extension HTTP {
  private static var publicHeaders: Set<String> { ["accept", "content-type", "user-agent", "host"] }
  private static var tellingWords: [String] {
    ["key", "token", "secret", "pass", "auth", "sig", "cookie", "session"]
  }

  /// The parts of the request that could be credentials: a password, the values of headers, and those of the
  /// address and the body that are long or have a telling name.
  var possibleSecrets: [String] {
    let parts = url.split(separator: "?", maxSplits: 1, omittingEmptySubsequences: false)
    let segments = parts[0].split(separator: "/").dropFirst()
    let user = segments.first.flatMap { host in host.lastIndex(of: "@").map { host[..<$0] } } ?? ""
    let fields = (parts.dropFirst().first ?? "").split(separator: "&").map {
      $0.split(separator: "=", maxSplits: 1)
    }
    let members = body.flatMap { try? Value(json: $0).object }?.compactMap { name, value in
      value.string.map { [name[...], $0[...]] }
    }
    let form =
      members
      ?? String(decoding: body ?? [], as: UTF8.self).split(separator: "&").map {
        $0.split(separator: "=", maxSplits: 1)
      }
    let named = (fields + form).filter { pair in
      pair.count == 2
        && (pair[1].count >= 16 || Self.tellingWords.contains(where: pair[0].lowercased().contains))
    }
    let values = headers.filter { !Self.publicHeaders.contains($0.key.lowercased()) }.values.flatMap {
      value in
      [value[...]] + value.split { " =;".contains($0) }.dropFirst()
    }
    let all =
      user.split(separator: ":", maxSplits: 1) + segments.dropFirst().filter { $0.count >= 16 }
      + named.map { $0[1] } + values
    return all.filter { $0.count >= 4 }.map(String.init)
  }
}
