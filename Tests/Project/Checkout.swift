import FacetKernel
import FacetSystem
import FacetTestSupport

/// The project's own files.
enum Checkout {
  /// The paths, from the root, of the files below a folder that end in `suffix`. Hidden folders are left out.
  static func files(in folder: String = ".", suffix: String) throws -> [String] {
    try FileSystem.entries(of: Project.path(folder)).filter { !$0.hasPrefix(".") }.flatMap { name in
      let path = FilePath.join(folder, name)
      guard FileSystem.isDirectory(Project.path(path)) else { return name.hasSuffix(suffix) ? [path] : [] }
      return try files(in: path, suffix: suffix)
    }
  }

  static func lines(of path: String) throws -> [String] {
    try FileSystem.read(Project.path(path), limit: 1 << 24)
      .split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
      .map { String(decoding: $0, as: UTF8.self) }
  }
}
