import FacetKernel
import FacetSystem
import FacetTestSupport

/// A working directory and a home of its own for the `facet` binary.
struct Sandbox {
  let folder: TemporaryFolder

  init(config: String? = nil) throws {
    folder = try TemporaryFolder()
    try FileSystem.createDirectory(folder.path("work"))
    if let config { try write(config: config) }
  }

  func write(config: String) throws { try folder.write("work/config.yaml", config) }

  func facet(_ arguments: String..., environment: [String: String] = [:]) async throws -> Program.Output {
    try await facet(arguments, environment: environment)
  }

  func facet(_ arguments: [String], environment: [String: String] = [:]) async throws -> Program.Output {
    try await folder.runFacet(arguments, in: "work", environment: environment)
  }
}

extension TemporaryFolder {
  /// Runs a script here, with no variable of the test's and no other program on the path.
  func runWithOnlyFacet(script: String) async throws -> Program.Output {
    let path = FilePath.parent(of: Project.product("facet"))
    return try await runProgram(
      ["env", "-i", "PATH=\(path)", "HOME=\(root)", "/bin/sh", "-ec", script], directory: root)
  }
}

extension Program.Output {
  var json: Value { get throws { try Value(json: stdout) } }
}
