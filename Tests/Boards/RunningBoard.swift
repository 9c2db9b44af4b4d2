import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

/// A starter board in a folder of its own, which is also the home of the real programs that it runs.
final class RunningBoard {
  let folder: TemporaryFolder
  private let environment: [String: String]
  private var process: ChildProcess?

  /// `variables` and `PATH` are all that its programs get of an environment.
  init(_ name: String, variables: [String: String] = [:]) async throws {
    folder = try TemporaryFolder()
    let path = ProcessInfo.processInfo.environment["PATH"] ?? ""
    environment = variables.merging(["PATH": path, "HOME": folder.root, "LANG": "C.UTF-8"]) { own, _ in own }
    try await facet("init", name)
  }

  deinit { process?.end() }

  /// Runs a shell script in the folder, which must succeed, and returns what it printed.
  @discardableResult
  func shell(_ script: String) async throws -> String { try await run(["sh", "-ec", script]) }

  /// The screen, once all that starts at launch has answered.
  func screen() async throws -> String {
    try await facet("--no-state", "--backend", "headless", "--size", "160x40")
  }

  /// Keeps it running. Its features start with the first ``send(_:)`` or ``waitFor(_:_:)``.
  func start(_ options: String...) async throws {
    let arguments =
      [Project.product("facet"), "--no-state", "--backend", "json", "--listen", "socket"] + options
    process = try ChildProcess(
      Launch(arguments, directory: folder.root, environment: environment, input: .pipe, output: .null))
    try #require(await eventually { FileSystem.exists(folder.path("socket")) })
  }

  /// Takes a feature, an action and its arguments.
  func send(_ words: String...) async throws {
    try await run([Project.product("facet"), "remote", "--socket", "socket", "send"] + words)
  }

  /// Returns the feature's state, once that passes the test.
  @discardableResult
  func waitFor(_ feature: String, _ passes: (Value) -> Bool) async throws -> Value {
    let deadline = ContinuousClock.now + .seconds(120)
    while true {
      let state = try Value(
        json: try await facet("remote", "--socket", "socket", "--no-wait", "get", feature).utf8)
      if passes(state) { return state }
      try #require(.now < deadline, "\(state.json)")
      try await Task.sleep(for: .milliseconds(100))
    }
  }

  @discardableResult
  private func facet(_ arguments: String...) async throws -> String {
    try await run([Project.product("facet")] + arguments)
  }

  @discardableResult
  private func run(_ arguments: [String]) async throws -> String {
    let output = try await ChildProcess(Launch(arguments, directory: folder.root, environment: environment))
      .finish()
    try #require(output.status == 0, "\(arguments): \(output.text)\(output.errorText)")
    return output.text
  }
}

extension LoopbackServer.Connection {
  func respond(status: Int = 200, json: Value) {
    respond(status: status, headers: ["Content-Type: application/json"], body: json.json)
  }
}
