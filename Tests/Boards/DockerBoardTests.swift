import FacetKernel
import FacetTestSupport
import Testing

/// The real `docker`, with a daemon that has one container.
struct DockerBoardTests {
  private let daemon: LoopbackServer
  private let board: RunningBoard

  init() async throws {
    let log = Locked("before\r\n")
    let container: Value = [
      "Id": "abc", "Names": ["/web"], "Image": "nginx", "State": "running",
      "Status": "Up 2 hours (unhealthy)",
    ]
    daemon = try LoopbackServer { request, connection in
      switch request.target.prefix(while: { $0 != "?" }).split(separator: "/").suffix(2).joined(
        separator: "/")
      {
      case "_ping": connection.respond(headers: ["Api-Version: 1.41"])
      case "containers/json": connection.respond(json: [container])
      case "web/json": connection.respond(json: ["Id": "abc", "Config": ["Tty": true]])
      // A followed log ends when its container stops.
      case "abc/logs", "web/logs": connection.respond(body: log.current)
      case "web/restart":
        log.withLock { $0 += "after\r\n" }
        connection.respond(status: 204)
      default: connection.respond(status: 404)
      }
    }
    board = try await RunningBoard("docker", variables: ["DOCKER_HOST": "tcp://127.0.0.1:\(daemon.port)"])
  }

  @Test func containersAreListedWithoutMeasuringTheirDisks() async throws {
    let screen = try await board.screen()
    #expect(screen.contains(/web +running +Up 2 hours \(unhealthy\) +nginx/), "\(screen)")
    #expect(!daemon.requests.contains { $0.target.contains("size=") })
  }

  @Test func theLogGoesOnAfterARestartAndRepeatsNothing() async throws {
    try await board.start()
    try await board.waitFor("log") { $0["line"] == "before" }
    try await board.send("containers", "restart", "confirmed=true")
    // The third is the mark between them.
    #expect(try await board.waitFor("log") { $0["line"] == "after" }["lines"]?["count"] == 3)
  }
}
