import FacetCapabilities
import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

/// A config and a state folder, for the real binary to be run on.
struct Installation {
  let folder: TemporaryFolder

  init(features: String = "{counter: {}, todo: {}}") throws {
    folder = try TemporaryFolder()
    try configure(features: features)
  }

  var databasePath: String { folder.path("state/state.sqlite") }

  func configure(features: String) throws { try folder.write("config.yaml", "features: \(features)") }

  func command(backend: String = "json") -> [String] {
    [Project.product("facet"), "--backend", backend]
      + ["--config", folder.path("config.yaml"), "--state-dir", folder.path("state")]
  }

  /// Starts Facet, which runs until its input is closed.
  func start(sending lines: [String]) throws -> ChildProcess {
    // With SIGXFSZ ignored, a write past a limit on file size fails, as on a full disk.
    let shell = ["sh", "-c", #"trap '' XFSZ; exec "$@""#, "sh"]
    let facet = try ChildProcess(Launch(shell + command(), input: .pipe, output: .null))
    try facet.send(lines)
    return facet
  }

  /// Runs Facet to the end of some input.
  @discardableResult
  func run(_ lines: String...) async throws -> Program.Output {
    try await runProgram(command(), input: lines.map { $0 + "\n" }.joined())
  }

  /// The state that a new process starts with, which it must do without complaint.
  func restored(_ feature: String) async throws -> Value? {
    let output = try await run(request("get", ["feature": .string(feature)]))
    #expect(output.status == 0 && output.errorText == "")
    return try Value(json: output.stdout)["result"]?["state"]
  }

  /// What is on disk at this moment.
  func saved(_ features: String...) throws -> [Value?] {
    let database = StateDatabase(directory: folder.path("state"), access: .read)
    return try features.map { try database.load(feature: $0)?.state }
  }
}

extension ChildProcess {
  func send(_ lines: [String]) throws { try input?.write(lines.map { $0 + "\n" }.joined()) }

  /// Reads stderr until it holds `text`.
  func awaitWarning(_ text: String) async throws {
    let heard = try await WorkerThread.run { [self] in
      var reader = OutputReader(self)
      var heard = ""
      while !heard.contains(text), let event = reader.next(until: .now + .seconds(60)), event.status == nil {
        heard += String(decoding: event.stderr, as: UTF8.self)
      }
      return heard
    }
    try #require(heard.contains(text), "stderr: \(heard)")
  }
}

func request(_ method: String, _ parameters: Value) -> String {
  (["jsonrpc": "2.0", "id": 1, "method": .string(method), "params": parameters] as Value).json
}

func action(_ name: String, _ arguments: Value = [:], of feature: String = "counter") -> String {
  request("send", ["feature": .string(feature), "action": .string(name), "args": arguments])
}
