import FacetValues

/// A private copy of a folder, which is removed when this is released.
///
/// What a link leads to is copied in its place, so that no write reaches an original through one.
package final class TemporaryCopy {
  private static let byteLimit = 1 << 30
  private static let nameLimit = 20_000

  package let path: String
  private let holder: String
  private var bytes = 0
  private var names = 0

  package init(of folder: String) throws(FacetError) {
    let temporary = FileManager.default.temporaryDirectory.path
    holder = FilePath.join(FileSystem.realPath(of: temporary) ?? temporary, "facet-\(UUID())")
    path = FilePath.join(holder, "copy")
    try FileSystem.createDirectory(holder, mode: 0o700)
    try copy(folder, to: path, inside: [holder])
  }

  deinit { try? FileManager.default.removeItem(atPath: holder) }

  /// Pipes, sockets and links that lead nowhere are left out.
  private func copy(_ source: String, to target: String, inside ancestors: [String]) throws(FacetError) {
    guard let status = FileSystem.status(of: source), let real = FileSystem.realPath(of: source) else {
      return
    }
    (bytes, names) = (bytes + Int(status.st_size), names + 1)
    guard bytes <= Self.byteLimit, names <= Self.nameLimit else {
      throw FacetError(
        .tooLarge, "there is more than \(Self.byteLimit >> 30) GiB, or \(Self.nameLimit) files")
    }
    if FileSystem.isRegularFile(source) {
      try FileSystem.create(FileSystem.read(source, limit: Self.byteLimit), at: target)
      chmod(target, status.st_mode & 0o777 | 0o600)
    } else if FileSystem.isDirectory(source) {
      guard !ancestors.contains(real) else {
        throw FacetError(.invalid, "\(source.quoted) leads to a folder that it is in")
      }
      try FileSystem.createDirectory(target)
      for name in try FileSystem.entries(of: source) {
        try copy(FilePath.join(source, name), to: FilePath.join(target, name), inside: ancestors + [real])
      }
    }
  }
}
