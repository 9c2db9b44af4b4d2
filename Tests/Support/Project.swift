import FacetKernel
import FacetSystem

/// Where tests find the checkout and what was built from it.
package enum Project {
  package static let root = FilePath.parent(of: FilePath.parent(of: FilePath.parent(of: #filePath)))

  package static func path(_ relative: String) -> String { FilePath.join(root, relative) }

  /// A built executable or library. A test target that uses one lists it as a dependency.
  package static func product(_ name: String) -> String {
    let bundle = CommandLine.arguments.first { $0.contains(".xctest") } ?? CommandLine.arguments[0]
    return FilePath.join(FilePath.parent(of: String(bundle.split(separator: ".xctest")[0])), name)
  }

  package static func text(at path: String) throws -> String {
    String(decoding: try FileSystem.read(path, limit: 1 << 28), as: UTF8.self)
  }
}

/// Public conformance data, kept beside the checkout. Tests that need it are `.enabled(if: SharedData.isPresent)`.
package enum SharedData {
  package static let isPresent = FileSystem.isDirectory(path("."))

  package static func path(_ name: String) -> String { FilePath.join(Project.path("../shared/data"), name) }

  /// The records of a JSON Lines file.
  package static func records(_ name: String) throws -> [Value] {
    try FileSystem.read(path(name), limit: 1 << 28).split(separator: 10).map { try Value(json: $0) }
  }
}
