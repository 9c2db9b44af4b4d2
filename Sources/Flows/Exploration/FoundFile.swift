import FacetSystem

/// The file of a failing flow. If the name that is asked for is taken, it gets a numbered one beside it.
final class FoundFile {
  let wanted: String
  /// The file that this run has made, and so may write again.
  private var own: String?

  init(_ wanted: String) { self.wanted = wanted }

  /// Returns the file that holds the text, which may be one from an earlier run that found the same.
  func write(_ text: String) throws(FacetError) -> String {
    let bytes = Array(text.utf8)
    func holdsText(_ path: String) -> Bool {
      FileSystem.isRegularFile(path) && (try? FileSystem.read(path, limit: bytes.count)) == bytes
    }
    try FileSystem.createDirectory(FilePath.parent(of: wanted))
    let path = OutputFile.name(like: wanted) { $0 == own || holdsText($0) }
    guard !holdsText(path) else {
      if let draft = own, draft != path {
        unlink(draft)
        own = nil
      }
      return path
    }
    // Made at once, so that another run which has chosen the same name must choose again.
    if !FileSystem.exists(path) {
      do {
        try Descriptor(opening: path, O_WRONLY | O_CREAT | O_EXCL, mode: 0o600).close()
      } catch {
        guard error.number == EEXIST else { throw error.failure("cannot write \(path.quoted)") }
        return try write(text)
      }
    }
    try FileSystem.write(bytes, to: path, mode: 0o600)
    if FileSystem.isRegularFile(path) { own = path }
    return path
  }
}
