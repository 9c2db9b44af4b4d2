import FacetKernel
import Testing

@testable import FacetWeb

struct RouterTests {
  private static let token = "a token with ü, > and ?"
  private static let secret = "the-proxys-own-secret"
  private static let team: Value = [
    "url": "https://Ops.example.test:443/board",
    "people": [
      "alice": ["token": .string(token), "access": "control", "groups": ["oncall"]],
      "bob": ["access": "control", "groups": ["dba"]],
    ],
    "proxy": [
      "secret": .string(secret), "user_header": "User", "groups_header": "Groups", "access": "browse",
    ],
  ]
  private static let proxied: [String: String?] = [
    "Origin": "https://ops.example.test", "X-Facet-Proxy-Secret": secret, "User": "carol",
  ]

  private let alone = Self.router([:])
  private let team = Self.router(Self.team)

  private static func router(_ values: Value) -> Router {
    let settings = WebSettings(values)
    return Router(site: Site(name: "127.0.0.1", url: settings.url), roster: Roster(settings))
  }

  private func ask(
    _ router: Router, _ changes: [String: String?]..., method: String = "GET", path: String = "/socket",
    token: String? = nil
  ) -> Router.Response {
    let handshake: [String: String?] = [
      "Host": "127.0.0.1:8000", "Origin": "http://127.0.0.1:8000", "Upgrade": "websocket",
      "Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
    ]
    let headers = changes.reduce(handshake) { $0.merging($1) { $1 } }
    return router.respond(to: Router.Request(method: method, path: path, token: token) { headers[$0] ?? nil })
  }

  private var control: String { alone.roster.runMembers[0].token ?? "" }

  /// The key and its answer are those of RFC 6455.
  @Test func eachOfARunsTokensGivesItsOwnAccess() {
    let answers = alone.roster.runMembers.map { ask(alone, token: $0.token) }
    #expect(answers.map(\.person) == [.owner, Person(name: "watcher", access: .watch)])
    #expect(
      answers[0].headers == ["Upgrade": "websocket", "Sec-WebSocket-Accept": "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="])
  }

  @Test func anyOtherTokenIsRefused() {
    for wrong in [
      nil, "", String(control.dropLast()), control + "A", Self.router([:]).roster.runMembers[0].token,
    ] {
      #expect(ask(alone, token: wrong).status == 403)
    }
  }

  @Test func aPageGivesItsTokenAsASubprotocolWhichIsNotSentBack() {
    let right = ask(team, ["Sec-WebSocket-Protocol": "facet, token.YSB0b2tlbiB3aXRoIMO8LCA-IGFuZCA_"])
    #expect(right.person == Person(name: "alice", groups: ["oncall"], access: .control))
    #expect(right.headers["Sec-WebSocket-Protocol"] == "facet")
    for offer in ["facet", "facet, token.", "facet, token.YQ", "facet, token.!"] {
      let wrong = ask(team, ["Sec-WebSocket-Protocol": offer])
      #expect(wrong.status == 101 && wrong.person == nil)
    }
  }

  @Test(arguments: [nil, "null", "http://127.0.0.1:8001", "http://localhost:8000", "http://ops.example.test"])
  func anotherOriginIsRefusedThoughItHasTheToken(origin: String?) {
    #expect(ask(alone, ["Origin": origin], token: control).status == 403)
    let offer = ["Sec-WebSocket-Protocol": "facet"]
    #expect(ask(alone, offer, ["Origin": origin], token: control).person == nil)
    let refusal = ask(team, ["Origin": origin], token: Self.token)
    #expect(refusal.status == 403)
    #expect(
      refusal.complaint?.contains(
        "web.url to the address that people use. Facet expected the Origin https://ops.") == true)
  }

  @Test(arguments: [
    nil, "example.com:8000", "127.0.0.1:8000.example.com", "127.0.0.1.example.com", "localhost.a",
  ])
  func anotherHostGetsNothingButItsHealth(host: String?) {
    let headers = ["Host": host, "Origin": host.map { "http://\($0)" }]
    #expect(ask(alone, headers, token: control).status == 403)
    let text = String(decoding: ask(team, headers, path: "/").body, as: UTF8.self)
    #expect(text.contains("expected localhost, ops.example.test or an IP address. Set web.url"))
    let health = ask(alone, headers, path: "/healthz")
    #expect(health.status == 200 && health.body.isEmpty)
  }

  @Test(arguments: ["http://localhost:9000", "https://localhost", "http://192.0.2.7:81", "http://[::1]:9000"])
  func aTunnelOrAContainerMayChangeTheAddressAndThePort(origin: String) {
    let host = origin.split(separator: "/").last.map(String.init)
    #expect(ask(alone, ["Host": host, "Origin": origin], token: control).person == .owner)
  }

  @Test func onlyThePagesFilesAreServedWithOrWithoutTheProxysPath() {
    for path in ["/", "/main.js", "/board/", "/board/main.js", "/board/healthz"] {
      #expect(ask(team, path: path).status == 200)
    }
    #expect(ask(team, path: "/board").headers["Location"] == "https://ops.example.test/board/")
    for path in ["/../page.c", "/boardmain.js"] { #expect(ask(team, path: path).status == 404) }
    #expect(ask(alone, method: "POST", path: "/").status == 405)
    #expect(ask(alone, ["Sec-WebSocket-Key": "short"], token: control).status == 400)
  }

  @Test func theProxyNamesAPersonWhoGetsNoTokenHoldersRights() {
    func person(_ headers: [String: String?]) -> Person? { ask(team, Self.proxied, headers).person }
    #expect(
      person(["Groups": "a b , owner,,c"]) == Person(name: "carol", groups: ["a b", "c"], access: .browse))
    #expect(
      person(["User": "bob", "Groups": "c"]) == Person(name: "bob", groups: ["dba", "c"], access: .control))
    #expect(person(["User": "alice"]) == Person(name: "alice", access: .browse))
    #expect(ask(team, Self.proxied, token: Self.token).person?.name == "alice")
  }

  @Test(
    arguments: [
      ["X-Facet-Proxy-Secret": nil], ["X-Facet-Proxy-Secret": ""], ["X-Facet-Proxy-Secret": token],
      ["User": nil],
      ["User": ""], ["User": "Owner"], ["User": "a\u{1B}b"], ["Origin": "http://127.0.0.1:8000"],
    ] as [[String: String?]])
  func theProxysWordCountsOnlyWhenAllOfItIsRight(change: [String: String?]) {
    let response = ask(team, Self.proxied, change)
    #expect(response.status == 403 && response.admission == nil)
    #expect(!String(decoding: response.body, as: UTF8.self).contains(Self.secret))
  }

  @Test func aTeamHasNoOtherTokensEvenWithNobodyLeftInIt() {
    for values in [Self.team, ["people": [:]]] {
      let roster = Roster(WebSettings(values), keeping: alone.roster.runTokens)
      #expect(roster.runMembers.isEmpty && (try? roster.person(for: Claim(token: control))) == nil)
    }
    #expect(
      Roster(WebSettings(["port": 1]), keeping: alone.roster.runTokens).runMembers == alone.roster.runMembers)
  }
}

extension Router.Response {
  fileprivate var person: Person? { try? admission?.get().person }
}
