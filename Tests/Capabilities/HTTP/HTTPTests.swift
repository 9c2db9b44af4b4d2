import FacetCapabilities
import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct HTTPTests {
  let live = LiveCapabilities(variables: [:])

  @Test func methodHeadersQueryAndBodyArriveAsGiven() async throws {
    let server = try LoopbackServer { request, connection in
      connection.respond(
        status: 201, headers: ["X-Tag: a", "x-tag:  b ", "X-Long: c", " d"], body: request.body)
    }
    let request = HTTP(
      method: "PUT", url: server.url("/a"), query: ["q": "x&y z"], headers: ["X-Key": "k", "X-Empty": ""],
      body: [0, 255, 10])
    let response = try await live.ask(request)
    #expect(response.status == 201 && response.body == [0, 255, 10])
    #expect(response.headers["x-tag"] == "a, b" && response.headers["x-long"] == "c d")
    let seen = try #require(server.requests.first)
    #expect(seen.method == "PUT" && seen.target == "/a?q=x%26y%20z")
    #expect(
      seen.headers["x-key"] == "k" && seen.headers["x-empty"] == "" && seen.headers["content-type"] == nil)
  }

  @Test func eachCookieCanBeRead() async throws {
    let cookies = ["a=1; Expires=Wed, 21 Oct 2026 07:28:00 GMT", "b=2, c=3"]
    let server = try LoopbackServer { $1.respond(headers: cookies.map { "Set-Cookie: \($0)" }) }
    let response = try await live.ask(HTTP.get(server.url()))
    #expect(response.setCookies == cookies)
    #expect(response.headers["set-cookie"] == cookies.joined(separator: ", "))
  }

  @Test func headExpectsNoBodyAndAnEmptyPostHasALength() async throws {
    let server = try LoopbackServer { request, connection in
      connection.send("HTTP/1.1 200 OK\r\nContent-Length: \(request.method == "HEAD" ? 9 : 0)\r\n\r\n".utf8)
    }
    #expect(try await live.ask(HTTP(method: "HEAD", url: server.url())).headers["content-length"] == "9")
    _ = try await live.ask(HTTP(method: "POST", url: server.url()))
    #expect(server.requests.map { $0.headers["content-length"] } == [nil, "0"])
  }

  @Test func tooManyRequestsIsAnAnswer() async throws {
    let server = try LoopbackServer {
      $1.send("HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\n".utf8)
      $1.respond(status: 429, headers: ["Retry-After: 60"], body: #"{"reason":"slow down"}"#)
    }
    let response = try await live.ask(HTTP.get(server.url()))
    #expect(
      response.status == 429 && response.headers["retry-after"] == "60" && response.headers["link"] == nil)
    #expect(try response.decoded() == ["reason": "slow down"])
  }

  @Test func aSlowServerTimesOut() async throws {
    let server = try LoopbackServer {
      $1.send("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nsome".utf8)
      $1.waitForHangUp()
    }
    let request = HTTP(method: "GET", url: server.url("/?key=secret"), timeout: .milliseconds(100))
    #expect(
      await live.failure(of: request)
        == FacetError(.timedOut, "127.0.0.1:\(server.port) did not answer within 100ms"))
  }

  @Test(arguments: ["Content-Length: 9\r\n\r\nsome", "Transfer-Encoding: chunked\r\n\r\n4\r\nsome\r\n"])
  func aTruncatedBodyIsAnError(rest: String) async throws {
    let server = try LoopbackServer { $1.send("HTTP/1.1 200 OK\r\n\(rest)".utf8) }
    #expect(await live.failure(of: HTTP.get(server.url()))?.code == .failed)
  }

  @Test(arguments: [
    ("\r\n", "x", "a body larger than the limit of 512 MiB"),
    ("", "A: \(String(repeating: "b", count: 999))\r\n", "headers larger than the limit of 300 KiB"),
  ])
  func anEndlessResponseIsCutOff(start: String, piece: String, excess: String) async throws {
    let block = Array(String(repeating: piece, count: (1 << 18) / piece.utf8.count).utf8)
    let server = try LoopbackServer { _, connection in
      connection.send("HTTP/1.1 200 OK\r\n\(start)".utf8)
      while connection.send(block) {}
    }
    let failure = await live.failure(of: HTTP.get(server.url()))
    #expect(failure?.code == .tooLarge && failure?.message.hasSuffix(excess) == true)
  }

  @Test func headersJustUnderTheLimitArrive() async throws {
    let lines = (100..<399).map { "X-\($0): " + String(repeating: "v", count: 1015) }
    let server = try LoopbackServer { $1.respond(headers: lines) }
    #expect(try await live.ask(HTTP.get(server.url())).headers["x-398"]?.count == 1015)
  }

  @Test func aCompressedBodyIsExpandedUpToTheLimit() async throws {
    let small = try await runProgram(["gzip"], input: "hello").stdout
    let bomb = try await runProgram(["sh", "-c", "head -c 540000000 /dev/zero | gzip -1"]).stdout
    let server = try LoopbackServer {
      $1.respond(headers: ["Content-Encoding: gzip"], body: $0.target == "/" ? small : bomb)
    }
    #expect(try await live.ask(HTTP.get(server.url())).text == "hello")
    #expect(server.requests.first?.headers["accept-encoding"]?.contains("gzip") == true)
    #expect(await live.failure(of: HTTP.get(server.url("/bomb")))?.code == .tooLarge)
  }

  @Test func cancellingAbortsTheTransfer() async throws {
    let hungUp = Locked(false)
    let server = try LoopbackServer {
      $1.waitForHangUp()
      hungUp.withLock { $0 = true }
    }
    let task = Task { try await live.ask(HTTP(method: "GET", url: server.url(), timeout: .seconds(600))) }
    #expect(await eventually { !server.requests.isEmpty })
    task.cancel()
    await #expect(throws: CancellationError.self) { try await task.value }
    #expect(await eventually { hungUp.current })
  }

  @Test func aRefusedConnectionIsUnavailable() async throws {
    let socket = try LoopbackSocket()
    #expect(await live.failure(of: HTTP.get("http://127.0.0.1:\(socket.port)"))?.code == .unavailable)
    withExtendedLifetime(socket) {}
  }

  @Test func textThatWouldChangeTheRequestIsRefusedUnsent() async throws {
    let server = try LoopbackServer { $1.respond() }
    let folder = try TemporaryFolder()
    let requests = [
      HTTP.get(server.url(), headers: ["A": "b\r\nC: d"]), HTTP.get(server.url(), headers: ["A: b": "c"]),
      HTTP(method: "GET /x", url: server.url()), HTTP.get(server.url("/a b")), HTTP.get(server.url("/a\0b")),
      HTTP.get("file://" + (try folder.write("a", "text"))), HTTP.get("127.0.0.1:\(server.port)"),
      HTTP.get(""),
    ]
    for request in requests { #expect(await live.failure(of: request)?.code == .invalid) }
    #expect(server.requests.isEmpty)
  }
}
