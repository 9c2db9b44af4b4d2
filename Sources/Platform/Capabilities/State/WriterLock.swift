import FacetKernel
import FacetSystem

/// The right to write a state folder. The system takes it back when its holder dies, however that happens.
final class WriterLock {
  private static let noteLength = 128

  private let path: String
  private let file: Descriptor

  /// Takes the lock, or throws an error that names who has it.
  init(directory: String) throws(FacetError) {
    try FileSystem.createDirectory(directory, mode: 0o700)
    let path = FilePath.join(directory, "writer.lock")
    self.path = path
    do {
      file = try Descriptor(opening: path, O_RDWR | O_CREAT, mode: 0o600)
    } catch {
      throw error.failure("cannot open \(path.quoted)")
    }
    guard flock(file.number, LOCK_EX | LOCK_NB) == 0 else {
      let error = SystemError()
      guard error.number == EWOULDBLOCK else { throw error.failure("cannot lock \(path.quoted)") }
      throw FacetError(
        .unavailable,
        "the state in '\(directory.printable)' is in use by \(holder()); "
          + "quit that, or run with --no-state or another --state-dir")
    }
    // Written over the last note rather than after emptying the file, which a full disk would not allow.
    let note = Array("\(getpid()) \(ProcessInfo.processInfo.processName)\n".utf8)
    try? file.write(Array((note + repeatElement(10, count: Self.noteLength)).prefix(Self.noteLength)))
  }

  deinit {
    // Closing is not enough while a child that is just starting has a copy of the descriptor.
    flock(file.number, LOCK_UN)
    file.close()
  }

  /// Whether it still keeps others out, which it does not once its file has been deleted or replaced.
  var isInPlace: Bool {
    var held = stat()
    guard fstat(file.number, &held) == 0 else { return true }
    guard let named = FileSystem.status(of: path) else { return errno != ENOENT && errno != ENOTDIR }
    return (named.st_dev, named.st_ino) == (held.st_dev, held.st_ino)
  }

  private func holder() -> String {
    // One that has only just taken the lock has not yet signed it.
    for _ in 0..<20 {
      let note = ((try? FileSystem.read(path, limit: Self.noteLength)) ?? []).prefix { $0 != 10 }
      let words = String(decoding: note, as: UTF8.self).split(separator: " ", maxSplits: 1)
      if words.count == 2, let id = pid_t(words[0]), id > 0, kill(id, 0) == 0 || errno == EPERM {
        return "process \(id) (\(String(words[1]).printable))"
      }
      usleep(5_000)
    }
    return "another process"
  }
}
