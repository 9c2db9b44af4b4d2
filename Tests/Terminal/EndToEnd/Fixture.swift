import FacetKernel
import FacetSystem
import FacetTerminalSupport
import FacetTestSupport

/// The program in `Tests/TerminalFixture`, on a pseudo-terminal and in a folder of its own.
struct Fixture {
  static let program = Project.product("FacetTerminalFixture")

  let folder: TemporaryFolder
  let terminal: PseudoTerminal

  /// Starts it, or a shell script in which `$0` names it, and waits for the first frame.
  init(
    script: String? = nil, page: String = "Rogue", columns: Int = 80, rows: Int = 24,
    environment: [String: String] = [:], files: [String: String] = [:]
  ) async throws {
    folder = try TemporaryFolder()
    for (name, text) in files { try folder.write(name, text) }
    terminal = try PseudoTerminal(
      script.map { ["bash", "-c", $0, Self.program] } ?? [Self.program, page], columns: columns, rows: rows,
      directory: folder.root,
      environment: environment.merging(["SWIFT_BACKTRACE": "enable=no"]) { first, _ in first })
    try await terminal.see("quit")
  }

  /// The count that the rogue last saved.
  var savedCount: Int? { try? Value(json: folder.read("saved.json"))["count"]?.int }

  /// Sends keys, waits for `text`, and returns what the program wrote meanwhile.
  @discardableResult
  func press(_ keys: String, toSee text: String) async throws -> String {
    let start = terminal.output.count
    try await terminal.send(keys)
    try await terminal.see(text)
    return String(decoding: terminal.output[start...], as: UTF8.self)
  }
}
