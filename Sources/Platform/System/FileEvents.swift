import FacetValues

/// The system's notices of changes to files: inotify, or a kqueue.
final class FileEvents {
  struct Target: Equatable {
    enum Kind {
      /// The contents and name of a file, or of a link itself.
      case file
      /// The renaming or removal of a folder.
      case folder
      /// New names in a folder.
      case arrivals
    }

    let path: String
    let kind: Kind
  }

  /// Readable once a target has changed.
  let descriptor: Descriptor
  private var watches: [Int32] = []

  /// Forgets what has happened, and watches these in place of the last. One that is gone or private is left out.
  func watchOnly(_ targets: [Target]) throws(SystemError) {
    removeAll()
    for target in targets {
      do {
        watches.append(try add(target))
      } catch {
        guard [ENOENT, ENOTDIR, EACCES, ELOOP].contains(error.number) else { throw error }
      }
    }
  }

  #if canImport(Darwin)
    init() throws(SystemError) { descriptor = Descriptor(try systemCall { kqueue() }) }

    deinit {
      removeAll()
      descriptor.close()
    }

    static func stamp(_ file: stat) -> [Int] {
      [
        Int(truncatingIfNeeded: file.st_ino), Int(file.st_size), file.st_ctimespec.tv_sec,
        file.st_ctimespec.tv_nsec,
      ]
    }

    private func add(_ target: Target) throws(SystemError) -> Int32 {
      let file = try Descriptor(opening: target.path, O_EVTONLY | O_SYMLINK)
      let notes = NOTE_DELETE | NOTE_RENAME | (target.kind == .folder ? 0 : NOTE_WRITE | NOTE_ATTRIB)
      var event = kevent(
        ident: UInt(file.number), filter: Int16(EVFILT_VNODE), flags: UInt16(EV_ADD | EV_CLEAR),
        fflags: UInt32(notes), data: 0, udata: nil)
      _ = kevent(descriptor.number, &event, 1, nil, 0, nil)
      return file.number
    }

    /// Closing a file takes its events out of the queue.
    private func removeAll() { for file in exchange(&watches, with: []) { Descriptor(file).close() } }
  #else
    init() throws(SystemError) {
      descriptor = Descriptor(try systemCall { inotify_init1(O_NONBLOCK | O_CLOEXEC) })
    }

    deinit { descriptor.close() }

    static func stamp(_ file: stat) -> [Int] {
      [Int(truncatingIfNeeded: file.st_ino), Int(file.st_size), file.st_ctim.tv_sec, file.st_ctim.tv_nsec]
    }

    private func add(_ target: Target) throws(SystemError) -> Int32 {
      let events =
        switch target.kind {
        // Renaming another over it changes its count of links.
        case .file: IN_CLOSE_WRITE | IN_ATTRIB
        case .folder: Int32(0)
        case .arrivals: IN_CREATE | IN_MOVED_TO
        }
      let mask = UInt32(events | IN_MOVE_SELF | IN_DELETE_SELF | IN_DONT_FOLLOW | IN_MASK_ADD)
      return try systemCall { inotify_add_watch(descriptor.number, target.path, mask) }
    }

    private func removeAll() {
      for watch in exchange(&watches, with: []) { inotify_rm_watch(descriptor.number, watch) }
      while let bytes = try? descriptor.read(upTo: 1 << 14), !bytes.isEmpty {}
    }
  #endif
}
