import FacetWorkspace

/// What a request gives to say who it is from. A tab keeps it, to be judged again after a reload.
struct Claim: Equatable, Sendable {
  var token: String?
  /// Those of the roster's ``Roster/headerNames`` that it has.
  var headers: [String: String] = [:]
}

/// Why a socket is not let in.
struct Refusal: Error, Equatable {
  let reason: String
  /// Whether a setting or the proxy is to be mended, rather than the person's token.
  var isFaultOfSetup = true
}

/// Who may come in, and as whom.
struct Roster: Sendable {
  private static let secretHeader = "X-Facet-Proxy-Secret"

  /// The tokens that last for one run: one that controls, and one that looks. A team has none.
  let runMembers: [WebSettings.Member]
  private let members: [WebSettings.Member]
  private let proxy: WebSettings.Proxy?

  /// It keeps the ``runTokens`` of an earlier one.
  init(_ settings: WebSettings, keeping tokens: [String] = []) {
    let people = settings.isForTeam ? [] : [.owner, Person(name: "watcher", access: .watch)]
    runMembers = zip(people, tokens + people.map { _ in Self.makeToken() }).map(WebSettings.Member.init)
    (members, proxy) = (settings.people ?? runMembers, settings.proxy)
  }

  /// Lets in only these.
  init(members: [WebSettings.Member]) { (runMembers, self.members, proxy) = ([], members, nil) }

  var runTokens: [String] { runMembers.compactMap(\.token) }

  var headerNames: [String] {
    proxy.map { [Self.secretHeader, $0.userHeader, $0.groupsHeader].compactMap(\.self) } ?? []
  }

  /// A right token outranks the proxy's word.
  func person(for claim: Claim) throws(Refusal) -> Person {
    if let given = claim.token, let member = members.first(where: { $0.token?.isSecretly(given) == true }) {
      return member.person
    }
    guard let proxy, !claim.headers.isEmpty else {
      throw Refusal(reason: "The token is missing, or is not valid for this board.", isFaultOfSetup: false)
    }
    guard proxy.secret.isSecretly(claim.headers[Self.secretHeader] ?? "") else {
      throw Refusal(
        reason: "\(Self.secretHeader) is wrong or missing. The proxy must send web.proxy.secret in it.")
    }
    guard let name = claim.headers[proxy.userHeader], !name.isEmpty else {
      throw Refusal(reason: "The proxy named nobody in \(proxy.userHeader), which is web.proxy.user_header.")
    }
    if let objection = Person.objection(to: name) {
      throw Refusal(reason: "The name in \(proxy.userHeader) is refused: \(objection).")
    }
    let listed = members.first { $0.token == nil && $0.person.name == name }?.person
    let groups = (proxy.groupsHeader.flatMap { claim.headers[$0] } ?? "").listItems
    return Person(
      name: name, groups: (listed?.groups ?? []) + groups.filter { Person.objection(to: $0) == nil },
      access: listed?.access ?? proxy.access)
  }

  /// 128 random bits.
  static func makeToken() -> String {
    let base64 = Data((0..<16).map { _ in UInt8.random(in: 0 ... .max) }).base64EncodedString()
    return String(base64.prefix(22).map { $0 == "+" ? "-" : $0 == "/" ? "_" : $0 })
  }
}

extension String {
  /// The items of a header that is a list.
  var listItems: [String] {
    split(separator: ",").map { item in
      String(item.drop(while: \.isWhitespace).reversed().drop(while: \.isWhitespace).reversed())
    }
  }

  /// Compares in a time that does not depend on how much is right.
  fileprivate func isSecretly(_ given: String) -> Bool {
    utf8.count == given.utf8.count && zip(utf8, given.utf8).reduce(0) { $0 | ($1.0 ^ $1.1) } == 0
  }
}
