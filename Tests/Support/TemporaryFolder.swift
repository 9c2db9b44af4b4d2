import FacetKernel
import FacetSystem

/// A new, empty folder that is removed with this object.
package final class TemporaryFolder: Sendable {
  package let root: String

  package init() throws {
    let path = FileManager.default.temporaryDirectory.appending(path: "facet-test-\(UUID())").path
    try FileSystem.createDirectory(path)
    root = FileSystem.realPath(of: path) ?? path
  }

  deinit { try? FileManager.default.removeItem(atPath: root) }

  package func path(_ name: String) -> String { FilePath.join(root, name) }

  /// Writes a file, creating its folders, and returns its path.
  @discardableResult
  package func write(_ name: String, _ text: String) throws -> String {
    try FileSystem.createDirectory(FilePath.parent(of: path(name)))
    try Data(text.utf8).write(to: URL(filePath: path(name)))
    return path(name)
  }

  package func read(_ name: String) throws -> String { try Project.text(at: path(name)) }
}
