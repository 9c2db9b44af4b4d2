import FacetCapabilities
import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

/// Where a request ends up: redirects, proxies and certificates.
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
    #expect(sent == ["abc", "abc", "c"])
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

  @Test(
    arguments: [
      ("127.0.0.1", "SSL_CERT_FILE", nil), ("127.0.0.1", "SSL_CERT_DIR", nil),
      ("127.0.0.1", "OTHER", "certificate"),
      ("127.0.0.2", "SSL_CERT_FILE", "name"),
    ] as [(String, String, String?)])
  func aCertificateMustBeTrustedAndNameTheHost(name: String, variable: String, complaint: String?)
    async throws
  {
    let folder = try TemporaryFolder()
    let making = """
      openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out cert.pem \
      -subj /CN=test -addext subjectAltName=IP:\(name) && cp cert.pem $(openssl x509 -hash -noout -in cert.pem).0
      """
    try #require(try await runProgram(["sh", "-c", making], directory: folder.root).status == 0)
    let serving = "exec openssl s_server -www -accept 127.0.0.1:0 -cert cert.pem -key key.pem >log"
    let server = try ChildProcess(Launch(["sh", "-c", serving], directory: folder.root))
    defer { server.endSoon() }
    func address() -> Substring? { (try? folder.read("log"))?.firstMatch(of: /ACCEPT (\S+)\n/)?.1 }
    #expect(await eventually { address() != nil })

    let live = LiveCapabilities(variables: [
      variable: folder.path(variable == "SSL_CERT_DIR" ? "." : "cert.pem")
    ])
    let request = HTTP.get("https://\(try #require(address()))/")
    if let complaint {
      #expect(await live.failure(of: request)?.message.contains(complaint) == true)
    } else {
      #expect(try await live.ask(request).status == 200)
    }
  }
}
