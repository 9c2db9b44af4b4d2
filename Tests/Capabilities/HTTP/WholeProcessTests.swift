import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

/// What takes a process of its own: its exit, and a stand-in for the system's resolver.
struct WholeProcessTests {
  /// The answer to a request, from a process that has then exited.
  private func fetch(_ url: String, timeout: Value = .null) async throws -> String {
    let folder = try TemporaryFolder()
    let config = try folder.write("config.yaml", "features: {lab: }")
    let environment = try await Faults.resolver.environment(in: folder)
    let call: Value = [
      "feature": "lab", "action": "fetch", "args": ["url": .string(url), "timeout": timeout], "wait": true,
    ]
    let request: Value = ["jsonrpc": "2.0", "id": 1, "method": "send", "params": call]
    let command = [
      Project.product("FacetFixtureTool"), "--backend", "json", "--no-state", "--config", config,
    ]
    let child = try ChildProcess(Launch(command, environment: environment, input: .pipe))
    try child.input?.write(request.json + "\n")
    let answer = try await WorkerThread.run {
      var reader = OutputReader(child)
      return reader.next(until: .now + .seconds(60))
    }
    child.closeInput()
    #expect(try await child.finish().status == 0)
    return String(decoding: try #require(answer).stdout, as: UTF8.self)
  }

  @Test(.enabled(if: Faults.areAvailable))
  func theTimeoutCoversALookupThatNeverEnds() async throws {
    #expect(
      try await fetch("http://slow.test", timeout: 0.2).contains("slow.test did not answer within 200ms"))
  }

  @Test(.enabled(if: Faults.areAvailable), arguments: ["bücher", "BÜCHER", "b%C3%BCcher"])
  func anInternationalNameIsLookedUpAndSentInItsASCIIForm(name: String) async throws {
    let server = try LoopbackServer { request, connection in
      guard request.target == "/next" else {
        return connection.respond(status: 302, headers: ["Location: next"])
      }
      connection.respond(body: "welcome")
    }
    #expect(try await fetch("http://\(name).test:\(server.port)/").contains("welcome"))
    #expect(Set(server.requests.map { $0.headers["host"] }) == ["xn--bcher-kva.test:\(server.port)"])
  }

  @Test func quittingDuringHTTPSRequestsIsClean() async throws {
    let check = [Project.path("Scripts/check_quits.py"), Project.product("facet"), "24"]
    let output = try await runProgram(check, timeout: .seconds(600))
    #expect(output.text + output.errorText == "24 of 24 quits were clean\n")
  }
}
