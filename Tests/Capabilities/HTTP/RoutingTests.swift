import FacetCapabilities
import FacetKernel
import FacetTestSupport
import Testing

/// Where a request ends up: redirects and proxies.
struct RoutingTests {
  let live = LiveCapabilities(variables: [:])

  @Test(arguments: [
    (301, "POST", "GET "), (302, "PUT", "PUT x"), (303, "DELETE", "GET "), (307, "POST", "POST x"),
    (308, "POST", "POST x"),
  ])
  func aRedirectKeepsTheMethodAndBodyWhereBrowsersDo(status: Int, method: String, arrival: String)
    async throws
  {
    let server = try LoopbackServer { request, connection in
      guard request.target == "/a/new" else {
        return connection.respond(status: status, headers: ["Location: new"])
      }
      connection.respond(body: Array("\(request.method) ".utf8) + request.body)
    }
    let response = try await live.ask(HTTP(method: method, url: server.url("/a/old"), body: Array("x".utf8)))
    #expect(response.text == arrival && response.headers["location"] == nil)
  }

  @Test func credentialsStayWithTheirOrigin() async throws {
    let other = try LoopbackServer { $1.respond() }
    let server = try LoopbackServer {
      $1.respond(status: 302, headers: ["Location: \($0.target == "/" ? "/next" : other.url())"])
    }
    _ = try await live.ask(
      HTTP.get(server.url(), headers: ["Authorization": "a", "Cookie": "b", "X-Id": "c"]))
    let sent = (server.requests + other.requests).map { request in
      ["authorization", "cookie", "x-id"].compactMap { request.headers[$0] }.joined()
    }
    #expect(sent == ["abc", "abc", ""])
  }

  @Test(arguments: ["http://", "//", "http://u:pw@"])
  func aUserAndPasswordStayWithTheirOrigin(start: String) async throws {
    let other = try LoopbackServer { $1.respond() }
    let server = try LoopbackServer { request, connection in
      let next = request.target == "/" ? "\(request.headers["host"] ?? "")/next" : "127.0.0.1:\(other.port)/"
      connection.respond(status: 301, headers: ["Location: \(start)\(next)"])
    }
    let response = try await live.ask(HTTP.get("http://u:pw@127.0.0.1:\(server.port)/"))
    let sent = (server.requests + other.requests).map { $0.headers["authorization"] }
    #expect(sent == ["Basic dTpwdw==", "Basic dTpwdw==", nil] && response.url == other.url())
  }

  @Test(arguments: [(307, "POST"), (308, "POST"), (301, "PUT")])
  func aBodyIsNotSentToAnotherOrigin(status: Int, method: String) async throws {
    let other = try LoopbackServer { $1.respond() }
    let server = try LoopbackServer { $1.respond(status: status, headers: ["Location: \(other.url())"]) }
    let failure = await live.failure(of: HTTP(method: method, url: server.url(), body: Array("pw=1".utf8)))
    #expect(
      failure?.message.hasSuffix("a body is not sent to another origin") == true && other.requests.isEmpty)
  }

  @Test func aRedirectThatIsAskedForIsTheAnswer() async throws {
    let server = try LoopbackServer {
      $1.respond(status: $0.target == "/" ? 301 : 302, headers: ["Location: /a"])
    }
    var request = HTTP.get(server.url())
    request.stopAt = [302]
    #expect(try await live.ask(request).status == 302 && server.requests.count == 2)
  }

  @Test func cookiesLastForOneChainOfRedirects() async throws {
    let steps = [
      "/": ["Location: /b", "Set-Cookie: a=1; HttpOnly", "Set-Cookie: elsewhere=1; Path=/x"],
      "/b": ["Location: /c", "Set-Cookie: foreign=1; Domain=other.test"],
      "/c": ["Location: /d", "Set-Cookie: a=; Max-Age=0", "Set-Cookie: b=2"],
    ]
    let server = try LoopbackServer {
      $1.respond(status: steps[$0.target] == nil ? 200 : 302, headers: steps[$0.target] ?? [])
    }
    _ = try await live.ask(HTTP.get(server.url(), headers: ["Cookie": "own=0"]))
    _ = try await live.ask(HTTP.get(server.url("/d")))
    #expect(
      server.requests.map { $0.headers["cookie"] } == [
        "own=0", "a=1; own=0", "a=1; own=0", "b=2; own=0", nil,
      ])
  }

  @Test func aCookieIsNotSentToAnotherHost() async throws {
    let proxy = try LoopbackServer { request, connection in
      let headers = ["Location: http://b.test/", "Set-Cookie: a=1"]
      connection.respond(status: request.target == "http://a.test/" ? 302 : 200, headers: headers)
    }
    _ = try await LiveCapabilities(variables: ["http_proxy": proxy.url()]).ask(HTTP.get("http://a.test/"))
    #expect(proxy.requests.map { $0.headers["cookie"] } == [nil, nil])
  }

  @Test func redirectsEndAndNeverLeaveTheWeb() async throws {
    let folder = try TemporaryFolder()
    let file = try folder.write("a", "text")
    let server = try LoopbackServer {
      $1.respond(status: 302, headers: ["Location: \($0.target == "/" ? "/" : "file://" + file)"])
    }
    #expect(await live.failure(of: HTTP.get(server.url()))?.message.hasSuffix("more than 10 times") == true)
    #expect(server.requests.count == 11)
    #expect(await live.failure(of: HTTP.get(server.url("/file")))?.code == .denied)
  }

  @Test func theEnvironmentNamesTheProxy() async throws {
    let server = try LoopbackServer { $1.respond(body: "direct") }
    let proxy = try LoopbackServer { $1.respond(body: "proxied \($0.target)") }
    func answer(_ variables: [String: String]) async throws -> String {
      try await LiveCapabilities(variables: variables).ask(HTTP.get(server.url())).text
    }
    #expect(try await answer(["http_proxy": proxy.url()]) == "proxied \(server.url())")
    #expect(try await answer(["ALL_PROXY": proxy.url()]) == "proxied \(server.url())")
    #expect(try await answer(["http_proxy": proxy.url(), "no_proxy": "127.0.0.1"]) == "direct")
    #expect(try await answer(["https_proxy": proxy.url()]) == "direct")
  }
}
