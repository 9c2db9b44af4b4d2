import FacetKernel
import Testing

@testable import FacetWeb

struct RouterTests {
  private let router = Router(names: ["127.0.0.1:8000", "localhost:8000"], tokens: Tokens())

  private func respond(
    _ method: String = "GET", _ path: String = "/socket", token: String?, _ changes: [String: String?] = [:]
  ) -> Router.Response {
    let handshake: [String: String?] = [
      "Host": "127.0.0.1:8000", "Origin": "http://127.0.0.1:8000", "Upgrade": "websocket",
      "Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
    ]
    let headers = handshake.merging(changes) { $1 }
    return router.respond(
      to: Router.Request(method: method, path: path, token: token, localName: "127.0.0.1:8000") {
        headers[$0] ?? nil
      })
  }

  private func status(_ response: Router.Response) -> Int {
    if case .content(let status, _, _) = response { status } else { 101 }
  }

  /// The key and its answer are those of RFC 6455.
  @Test(arguments: [Access.control, .view]) func eachTokenGivesItsOwnAccess(access: Access) {
    let headers = ["Upgrade": "websocket", "Sec-WebSocket-Accept": "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="]
    #expect(respond(token: router.tokens[access]) == .upgrade(access, headers: headers))
  }

  @Test func anyOtherTokenIsRefused() {
    let token = router.tokens[.control]
    for wrong in [nil, "", String(token.dropLast()), token + "A", Tokens()[.control]] {
      #expect(status(respond(token: wrong)) == 403)
    }
  }

  @Test(arguments: [nil, "null", "http://127.0.0.1:8001", "https://127.0.0.1:8000", "http://localhost:8000"])
  func anotherOriginIsRefusedThoughItHasTheToken(origin: String?) {
    #expect(status(respond(token: router.tokens[.control], ["Origin": origin])) == 403)
  }

  @Test(arguments: [nil, "example.com:8000", "127.0.0.1", "127.0.0.1:8000.example.com"])
  func anotherHostGetsNothing(host: String?) {
    let headers = ["Host": host, "Origin": host.map { "http://\($0)" }]
    #expect(status(respond(token: router.tokens[.control], headers)) == 403)
    #expect(status(respond("GET", "/", token: nil, headers)) == 403)
  }

  @Test func onlyThePagesFilesAreServed() {
    #expect(status(respond("GET", "/", token: nil)) == 200)
    #expect(status(respond("GET", "/../page.c", token: nil)) == 404)
    #expect(status(respond("POST", "/", token: nil)) == 405)
    #expect(status(respond(token: router.tokens[.view], ["Sec-WebSocket-Key": "short"])) == 400)
  }
}
