import FacetKernel

/// Answers a board's programs on virtual time, as a small cluster would, and remembers them.
final class Cluster: Sendable {
  struct State {
    var header = "NAME"
    var isDown = false
    var pods = ["api", "load", "prom"]
    /// How long a listing takes.
    var latency = Duration.zero
    var commands: [[String]] = []
    var cancelled: [[String]] = []
    var requests: [HTTP] = []
    var statements: [SQL.Statement] = []
    /// Who each job's program was run for.
    var people: [String] = []
  }

  let state = Locked(State())
  private let clock: VirtualClock

  init(clock: VirtualClock) { self.clock = clock }

  var pods: [String] {
    get { state.current.pods }
    set { state.withLock { $0.pods = newValue } }
  }

  var header: String {
    get { state.current.header }
    set { state.withLock { $0.header = newValue } }
  }

  /// The arguments of each run of a program, oldest first.
  func runs(of program: String) -> [String] {
    state.current.commands.filter { $0.first == program }.map { $0.dropFirst().joined(separator: " ") }
  }

  func intercept(_ call: Call, next: Responder) async throws -> Answer {
    if let request = call.request as? HTTP {
      state.withLock { $0.requests.append(request) }
      let isRefused = request.url.hasSuffix("load")
      return Answer(HTTP.Response(status: isRefused ? 409 : 200, text: isRefused ? "busy" : ""))
    }
    if let request = call.request as? SQL.Execute {
      state.withLock { $0.statements.append(request.statement) }
    }
    guard let command = call.command else { return try await next(call) }
    state.withLock { state in
      state.commands.append(command)
      call.person.map { state.people.append($0) }
    }
    do {
      return Answer(try await run(command, print: call.onOutput ?? { _ in }))
    } catch {
      state.withLock { $0.cancelled.append(command) }
      throw error
    }
  }

  private func run(_ command: [String], print: (Program.Chunk) async -> Void) async throws -> Program.Output {
    let subject = command.last ?? ""
    switch command.first {
    case "pods":
      guard !state.current.isDown else { return Program.Output(status: 1) }
      let table = ([header] + pods).joined(separator: "\n")
      try await clock.sleep(until: clock.elapsed + state.current.latency)
      return Program.Output(stdout: Array(table.utf8))
    case "restart":
      await print(Program.Chunk(stdout: Array("\u{1B}[33mstopping \(subject)\u{1B}[0m\n".utf8)))
      try await clock.sleep(until: clock.elapsed + .seconds(30))
      return Program.Output(stdout: Array("\u{1B}[32mrestarted \(subject)\u{1B}[0m\n".utf8))
    case "zones": return Program.Output(stdout: Array("north-\(subject)\nsouth-\(subject)\n".utf8))
    case "migrate": return Program.Output(status: 3, stderr: Array("ERROR: no table\nHINT: make one\n".utf8))
    case "flood":
      let block = Array(String(repeating: String(repeating: "x", count: 999) + "\n", count: 1_000).utf8)
      for _ in 0..<6 { await print(Program.Chunk(stdout: block)) }
      return Program.Output(stdout: Array("the end\n".utf8))
    default: return Program.Output(stdout: Array("about \(subject)\n".utf8))
    }
  }
}
