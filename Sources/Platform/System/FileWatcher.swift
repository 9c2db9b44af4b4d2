import FacetKernel

/// Wakes a sleeping thread when a file is written, replaced, created or removed.
///
/// It watches the files' folders, since many editors save by renaming a new file over the old one.
package final class FileWatcher {
  /// Readable when something happened in one of the folders.
  package let descriptor: Descriptor
  private let paths: [String]

  #if canImport(Glibc)
    /// The names that matter in each watched folder.
    private var names: [(watch: Int32, name: [UInt8])] = []
  #else
    private var opened: [Descriptor] = []
    private var stamps: [[Int]] = []
  #endif

  /// Starts watching. A file need not exist yet, but its folder must.
  package init(paths: [String]) throws(SystemError) {
    self.paths = paths
    #if canImport(Glibc)
      descriptor = Descriptor(try systemCall { inotify_init1(O_NONBLOCK | O_CLOEXEC) })
    #else
      descriptor = Descriptor(try systemCall { kqueue() })
    #endif
    try watch()
  }

  deinit {
    descriptor.close()
    #if !canImport(Glibc)
      for file in opened { file.close() }
    #endif
  }

  /// Each path, and where it leads if it is a link.
  private var files: [String] { paths + paths.compactMap(FileSystem.realPath(of:)) }

  #if canImport(Glibc)
    /// Takes what has happened, and returns whether any of it was to a watched file.
    package func takeChange() -> Bool {
      var isChanged = false
      while let bytes = try? descriptor.read(upTo: 1 << 14), !bytes.isEmpty {
        var rest = bytes[...]
        while !rest.isEmpty {
          let event = rest.withUnsafeBytes { $0.loadUnaligned(as: inotify_event.self) }
          rest = rest.dropFirst(MemoryLayout<inotify_event>.size)
          let name = Array(rest.prefix(Int(event.len)).prefix { $0 != 0 })
          rest = rest.dropFirst(Int(event.len))
          let hasOverflowed = event.mask & UInt32(IN_Q_OVERFLOW) != 0
          isChanged = isChanged || hasOverflowed || names.contains { $0 == (event.wd, name) }
        }
      }
      // A link may now lead somewhere else.
      if isChanged { try? watch() }
      return isChanged
    }

    private func watch() throws(SystemError) {
      let events = UInt32(IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO)
      for file in files {
        let folder = try systemCall {
          inotify_add_watch(descriptor.number, FilePath.parent(of: file), events)
        }
        let entry = (folder, Array(FilePath.name(of: file).utf8))
        if !names.contains(where: { $0 == entry }) { names.append(entry) }
      }
    }
  #else
    /// Takes what has happened, and returns whether any of it was to a watched file.
    package func takeChange() -> Bool {
      var (event, now) = (kevent(), timespec())
      while kevent(descriptor.number, nil, 0, &event, 1, &now) > 0 {}
      let earlier = stamps
      try? watch()
      return stamps != earlier
    }

    /// A folder's events name no file, so each file's identity and age are compared instead.
    private func watch() throws(SystemError) {
      for file in opened { file.close() }
      opened = (files + files.map(FilePath.parent)).compactMap { try? Descriptor(opening: $0, O_EVTONLY) }
      for file in opened {
        var event = kevent(
          ident: UInt(file.number), filter: Int16(EVFILT_VNODE), flags: UInt16(EV_ADD | EV_CLEAR),
          fflags: UInt32(NOTE_WRITE | NOTE_DELETE | NOTE_RENAME), data: 0, udata: nil)
        try systemCall { kevent(descriptor.number, &event, 1, nil, 0, nil) }
      }
      stamps = paths.map { path in
        FileSystem.status(of: path).map { [Int($0.st_ino), $0.st_mtimespec.tv_sec, $0.st_mtimespec.tv_nsec] }
          ?? []
      }
    }
  #endif
}
