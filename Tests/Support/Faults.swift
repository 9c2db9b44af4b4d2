import FacetKernel
import FacetSystem

/// Stand-ins for calls of the C library, from `Tests/Fixtures/Faults`, for a program that a test starts.
package enum Faults: String {
  case disk, resolver, darwin

  /// Only Linux loads them in this way.
  package static let areAvailable = FileSystem.exists("/proc/self/fd")

  /// Compiles them into `folder`, and returns the variables that make a program load them.
  package func environment(in folder: TemporaryFolder) async throws -> [String: String] {
    let (source, library) = (
      Project.path("Tests/Fixtures/Faults/\(rawValue).c"), folder.path("\(rawValue).so")
    )
    let compiler = try await runProgram([
      "clang", "-shared", "-fPIC", "-Wall", "-Werror", source, "-o", library,
    ])
    guard compiler.status == 0 else { throw FacetError(.failed, compiler.errorText) }
    return ["LD_PRELOAD": library]
  }
}
