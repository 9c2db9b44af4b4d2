import FacetKernel
import FacetSystem

/// Answers requests to list folders.
enum FolderReader {
  private static let limit = 100_000

  static func list(_ request: Files.List) throws(FacetError) -> [Files.Entry] {
    try FileSystem.entries(of: request.path, limit: limit).map { name in
      let path = FilePath.join(request.path, name)
      var (entry, own) = (Files.Entry(name: name), stat())
      guard lstat(path, &own) == 0 else { return entry }
      entry.isLink = own.st_mode & S_IFMT == S_IFLNK
      guard let status = entry.isLink ? FileSystem.status(of: path) : own else { return entry }
      entry.isFolder = status.st_mode & S_IFMT == S_IFDIR
      entry.size = status.st_mode & S_IFMT == S_IFREG ? Int(clamping: status.st_size) : nil
      let time = status.modificationTime
      entry.modified = Date(timeIntervalSince1970: Double(time.tv_sec) + Double(time.tv_nsec) / 1e9)
      return entry
    }
  }
}
