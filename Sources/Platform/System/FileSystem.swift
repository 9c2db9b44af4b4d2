import FacetValues

/// Whole files and folders, by path. Errors name the path.
public enum FileSystem {
  package static func status(of path: String) -> stat? {
    var status = stat()
    return !path.utf8.contains(0) && stat(path, &status) == 0 ? status : nil
  }

  /// Differs once a file has been written or replaced. It is empty for one that is absent.
  package static func stamp(of path: String) -> [Int] { status(of: path).map(FileEvents.stamp) ?? [] }

  /// The prefix that this program is installed under, as `/usr/local` for `/usr/local/bin/facet`. Only Linux says.
  package static var installPrefix: String? { programFolder.map(FilePath.parent) }

  package static var programFolder: String? { realPath(of: "/proc/self/exe").map(FilePath.parent) }

  package static func exists(_ path: String) -> Bool { status(of: path) != nil }

  package static func isDirectory(_ path: String) -> Bool {
    status(of: path).map { $0.st_mode & S_IFMT == S_IFDIR } ?? false
  }

  package static func isRegularFile(_ path: String) -> Bool {
    status(of: path).map { $0.st_mode & S_IFMT == S_IFREG } ?? false
  }

  /// The absolute path of an existing file, with links followed.
  public static func realPath(of path: String) -> String? {
    guard !path.utf8.contains(0), let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  /// What a symbolic link says, if the path is one.
  package static func destination(ofLink path: String) -> String? {
    withUnsafeTemporaryAllocation(of: CChar.self, capacity: Int(PATH_MAX)) { buffer in
      guard let start = buffer.baseAddress, case let count = readlink(path, start, buffer.count), count >= 0
      else { return nil }
      return String(decoding: UnsafeRawBufferPointer(start: start, count: count), as: UTF8.self)
    }
  }

  /// The file's bytes. Throws `tooLarge` as soon as there are more than `limit`.
  public static func read(_ path: String, limit: Int) throws(FacetError) -> [UInt8] {
    var bytes: [UInt8] = []
    do {
      let file = try Descriptor(opening: path, O_RDONLY)
      defer { file.close() }
      while bytes.count <= limit, let chunk = try file.read(upTo: 1 << 16), !chunk.isEmpty { bytes += chunk }
    } catch {
      throw error.failure("cannot read \(path.quoted)")
    }
    guard bytes.count <= limit else {
      let size = limit.isMultiple(of: 1 << 20) ? "\(limit >> 20) MiB" : "\(limit) bytes"
      throw FacetError(.tooLarge, "\(path.quoted) is larger than the limit of \(size)")
    }
    return bytes
  }

  /// Replaces the file in one step, so that a reader or a crash finds either the old bytes or the new.
  /// An existing file keeps its permissions, and a link stays a link.
  public static func write(_ bytes: [UInt8], to path: String, mode: mode_t = 0o666) throws(FacetError) {
    let target = realPath(of: path) ?? path
    let existing = status(of: target)
    let draft = FilePath.join(FilePath.parent(of: target), ".facet-\(UInt64.random(in: 0 ... .max)).tmp")
    do throws(SystemError) {
      guard !path.utf8.contains(0) else { throw SystemError(EINVAL) }
      // A device or a pipe, such as /dev/stdout, must be written to rather than replaced.
      if let existing, existing.st_mode & S_IFMT != S_IFREG {
        let device = try Descriptor(opening: target, O_WRONLY)
        defer { device.close() }
        device.suppressBrokenPipeSignal()
        return try device.write(bytes)
      }
      let file = try Descriptor(opening: draft, O_WRONLY | O_CREAT | O_EXCL, mode: mode)
      defer { file.close() }
      if let existing { fchmod(file.number, existing.st_mode & 0o7777) }
      try file.write(bytes)
      try systemCall { fsync(file.number) }
      try systemCall { rename(draft, target) }
    } catch {
      unlink(draft)
      throw error.failure("cannot write \(path.quoted)")
    }
  }

  /// Writes a new file. It fails if anything has that name, be it a link that leads nowhere.
  package static func create(_ bytes: [UInt8], at path: String) throws(FacetError) {
    do throws(SystemError) {
      let file = try Descriptor(opening: path, O_WRONLY | O_CREAT | O_EXCL, mode: 0o666)
      defer { file.close() }
      try file.write(bytes)
    } catch {
      throw error.failure("cannot create \(path.quoted)")
    }
  }

  /// Creates a folder and any of its parents that are missing.
  public static func createDirectory(_ path: String, mode: mode_t = 0o777) throws(FacetError) {
    guard !isDirectory(path) else { return }
    let parent = FilePath.parent(of: path)
    if parent != path, !exists(parent) { try createDirectory(parent, mode: mode) }
    guard mkdir(path, mode) != 0 else { return }
    let error = SystemError()
    if !isDirectory(path) { throw error.failure("cannot create the folder \(path.quoted)") }
  }

  /// The names in a folder, sorted. Throws `tooLarge` as soon as there are more than `limit`.
  package static func entries(of path: String, limit: Int = .max) throws(FacetError) -> [String] {
    guard !path.utf8.contains(0) else { throw SystemError(EINVAL).failure("cannot list \(path.quoted)") }
    guard let directory = opendir(path) else { throw SystemError().failure("cannot list \(path.quoted)") }
    defer { closedir(directory) }
    var names: [String] = []
    while let entry = readdir(directory), let name = entry.pointer(to: \.d_name) {
      let name = String(cString: UnsafeRawPointer(name).assumingMemoryBound(to: CChar.self))
      if name != ".", name != ".." { names.append(name) }
      guard names.count <= limit else {
        throw FacetError(.tooLarge, "\(path.quoted) has more than the limit of \(limit) entries")
      }
    }
    return names.sorted()
  }
}
