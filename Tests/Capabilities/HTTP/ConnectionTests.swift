import FacetCapabilities
import FacetKernel
import FacetTestSupport
import Testing

struct ConnectionTests {
  let live = LiveCapabilities(variables: [:])

  @Test func requestsInTurnShareOneConnectionForEachOrigin() async throws {
    let servers = try (0..<2).map { _ in
      try LoopbackServer(keepsConnections: true) { $1.respond(body: $0.target) }
    }
    for number in 0..<20 {
      #expect(try await live.ask(HTTP.get(servers[number % 2].url("/\(number)"))).text == "/\(number)")
    }
    #expect(servers.map(\.connectionCount) == [1, 1])
  }

  @Test func pollingFiftyAddressesOpensNoMoreThanFiftyConnections() async throws {
    let server = try LoopbackServer(keepsConnections: true) { $1.respond() }
    for _ in 0..<5 {
      try await withThrowingDiscardingTaskGroup { group in
        for number in 0..<50 { group.addTask { _ = try await live.ask(HTTP.get(server.url("/\(number)"))) } }
      }
    }
    #expect(server.requests.count == 250 && server.connectionCount <= 50)
  }

  @Test func aFreshRequestNeitherTakesAConnectionNorLeavesOne() async throws {
    let server = try LoopbackServer(keepsConnections: true) { $1.respond() }
    var counts: [Int] = []
    for isFresh in [true, false, true, true, false] {
      var request = HTTP.get(server.url())
      request.isFresh = isFresh
      _ = try await live.ask(request)
      counts.append(server.connectionCount)
    }
    #expect(counts == [1, 2, 3, 4, 4])
  }

  @Test func nothingOfOneRequestReachesTheNext() async throws {
    let server = try LoopbackServer(keepsConnections: true) { $1.respond(headers: ["Set-Cookie: a=1"]) }
    _ = try await live.ask(HTTP(method: "PUT", url: server.url(), headers: ["Authorization": "x"], body: [1]))
    _ = try await live.ask(HTTP.get(server.url()))
    let second = try #require(server.requests.last)
    #expect(server.connectionCount == 1 && second.method == "GET" && second.body.isEmpty)
    #expect(second.headers["authorization"] == nil && second.headers["cookie"] == nil)
  }

  @Test func aConnectionThatTheServerClosedIsReplaced() async throws {
    let server = try LoopbackServer(keepsConnections: true) { _, connection in
      connection.respond(body: "here")
      connection.hangUp()
    }
    for _ in 0..<3 { #expect(try await live.ask(HTTP.get(server.url())).text == "here") }
  }

  @Test func aPostIsNeverSentTwice() async throws {
    let server = try LoopbackServer(keepsConnections: true) { request, connection in
      request.method == "POST" ? connection.hangUp() : connection.respond()
    }
    _ = try await live.ask(HTTP.get(server.url()))
    await #expect(throws: FacetError.self) { try await live.ask(HTTP(method: "POST", url: server.url())) }
    #expect(server.requests.map(\.method) == ["GET", "POST"])
  }
}
