import FacetKernel
import FacetSystem
import FacetTerminalSupport
import FacetTestSupport

/// The `facet` program with a config and a socket, in a folder of its own.
struct Board {
  let folder: TemporaryFolder

  init(_ config: String) throws {
    folder = try TemporaryFolder()
    try folder.write("board/config.yaml", config)
  }

  var socket: String { folder.path("s") }

  var command: [String] {
    [
      Project.product("facet"), "--config", folder.path("board/config.yaml"), "--state-dir",
      folder.path("state"),
    ]
      + ["--listen", socket]
  }

  func inTerminal(_ arguments: String...) async throws -> PseudoTerminal {
    let terminal = try PseudoTerminal(command + arguments, directory: folder.root)
    try await terminal.see("quit")
    return terminal
  }

  /// Runs it on the JSON backend, until the child's input is closed.
  func serve(_ arguments: String...) async throws -> ChildProcess {
    let child = try ChildProcess(
      Launch(command + ["--backend", "json"] + arguments, directory: folder.root, input: .pipe))
    _ = await eventually { child.status != nil || (try? UnixSocket.connect(to: socket))?.close() != nil }
    return child
  }

  func remote(_ arguments: String...) async throws -> Program.Output {
    try await folder.runFacet(["remote", "--socket", socket] + arguments)
  }

  /// The id that a program has written to the file `pid`.
  func programID() async throws -> pid_t {
    _ = await eventually { (try? folder.read("pid"))?.last == "\n" }
    guard let id = pid_t(try folder.read("pid").dropLast()) else { throw FacetError(.invalid, "no id") }
    return id
  }
}
