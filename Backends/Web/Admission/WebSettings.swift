import FacetWorkspace

/// What a config says under `web`.
struct WebSettings: Equatable, Sendable {
  /// One of `people`. Without a token, only the proxy can vouch for them.
  struct Member: Equatable {
    let person: Person
    let token: String?
  }

  struct Proxy: Equatable {
    let secret: String
    let userHeader: String
    let groupsHeader: String?
    let access: Person.Access
  }

  static let declaration = """
    port: {type: int, default: 0, min: 0, max: 65535, help: The port to listen on. 0 takes a free one.}
    host: {type: string, default: 127.0.0.1, help: The address to listen on.}
    open: {type: bool, default: false, help: Whether to open the page in a browser.}
    url: {type: string, help: "The address that people use, behind a proxy."}
    people:
      type: map
      help: Who may come in, by name.
      items:
        type: object
        fields:
          token: {type: string, secret: true, help: "At least 16 characters. Without one, they sign in at the proxy."}
          access: {type: enum, values: [watch, browse, control], default: browse, help: How much they may do.}
          groups: {type: list, items: string, default: [], help: More names by which 'allow' may list them.}
    proxy:
      type: object
      help: A proxy that signs people in, and names them in a header.
      fields:
        secret: {type: string, secret: true, required: true, help: What it sends as X-Facet-Proxy-Secret.}
        user_header: {type: string, default: X-Forwarded-User, help: The header with the person's name.}
        groups_header: {type: string, help: "The header with their groups, between commas."}
        access: {type: enum, values: [watch, browse, control], default: browse, help: How much they may do.}
    """

  private static let shortestSecret = 16

  let host: String
  let port: Int
  let opensBrowser: Bool
  let url: PublicAddress?
  /// Empty is not absent: a config whose last person was taken out lets nobody in.
  let people: [Member]?
  let proxy: Proxy?

  private let hasBadURL: Bool

  /// Reads values that have the types of the ``declaration``.
  init(_ values: Value) {
    func access(_ entry: Value) -> Person.Access {
      Person.Access.all.first { $0.name == entry["access"]?.string } ?? .watch
    }
    host = values["host"]?.string ?? "127.0.0.1"
    port = values["port"]?.int ?? 0
    opensBrowser = values["open"] == true
    url = values["url"]?.string.flatMap(PublicAddress.init)
    hasBadURL = url == nil && values["url"]?.string != nil
    people = values["people"]?.object?.map { name, entry in
      let groups = entry["groups"]?.array?.compactMap(\.string) ?? []
      return Member(
        person: Person(name: name, groups: groups, access: access(entry)), token: entry["token"]?.string)
    }
    proxy = values["proxy"].flatMap { entry in
      guard let secret = entry["secret"]?.string, let header = entry["user_header"]?.string else {
        return nil
      }
      return Proxy(
        secret: secret, userHeader: header, groupsHeader: entry["groups_header"]?.string,
        access: access(entry))
    }
  }

  /// Whether the config says who may come in, so that the run makes no tokens of its own.
  var isForTeam: Bool { people != nil || proxy != nil }

  /// By path. None quotes a secret.
  var mistakes: [[String]: String] {
    var found: [[String]: String] = [:]
    if hasBadURL {
      found[["url"]] = "'url' must be an address such as https://example.com/board/, with no user, '?' or '#'"
    }
    var holders: [String: String] = [:]
    func check(_ secret: String, at path: [String], of holder: String) {
      if secret.count < Self.shortestSecret {
        found[path] =
          "\(holder) is shorter than \(Self.shortestSecret) characters; 'openssl rand -hex 16' makes one"
      } else if let other = holders.updateValue(holder, forKey: secret) {
        found[path] = "\(holder) is the same as \(other)"
      }
    }
    if let proxy {
      check(proxy.secret, at: ["proxy", "secret"], of: "the proxy's secret")
      for case (let key, let name?) in ["user_header": proxy.userHeader, "groups_header": proxy.groupsHeader]
      where name.isEmpty
        || !name.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "-_".contains($0)) })
      {
        found[["proxy", key]] = "'\(name)' cannot be the name of a header"
      }
    }
    for member in people ?? [] {
      let (name, path) = (member.person.name, ["people", member.person.name])
      found[path] = Person.objection(to: name)
      found[path + ["groups"]] = member.person.groups.lazy.compactMap(Person.objection).first
      if let token = member.token {
        check(token, at: path + ["token"], of: "the token of '\(name)'")
      } else if proxy == nil, found[path] == nil {
        found[path] = "'\(name)' needs a 'token', as there is no 'proxy' to sign in at"
      }
    }
    return found
  }
}

extension Person {
  /// Why no person or group may have a name.
  static func objection(to name: String) -> String? {
    if name.lowercased() == owner.name {
      return "'\(name)' is the name of whoever runs Facet; choose another"
    }
    // Two names whose bytes are not UTF-8 could be read as one.
    let isOdd = name.unicodeScalars.contains { $0.properties.generalCategory == .control || $0 == "\u{FFFD}" }
    return isOdd || !(1...256).contains(name.utf8.count)
      ? "a name must be 1 to 256 bytes of UTF-8, with no control characters" : nil
  }
}
