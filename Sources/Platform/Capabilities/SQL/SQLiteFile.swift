import FacetCSQLite
import FacetKernel
import FacetSystem

/// A user's SQLite file, open for one request on one thread.
final class SQLiteFile {
  private static let lockPause = Duration.milliseconds(10)
  /// With that pause, five seconds.
  private static let lockTries: Int32 = 500

  private(set) var handle: OpaquePointer?
  private let path: String
  private let run: BlockingCall

  /// Opens a file that exists. `isImmutable` has SQLite take no lock, and look for no journal or log.
  init(_ path: String, isReadOnly: Bool, isImmutable: Bool = false, in run: BlockingCall) throws(FacetError) {
    (self.path, self.run) = (path, run)
    guard FileSystem.isRegularFile(path) else {
      throw FacetError(.notFound, "there is no database at \(path.printable)")
    }
    // Escaped, a name such as ":memory:" or "a?mode=rwc" is a file's like any other.
    let name = "file:\((path.hasPrefix("/") ? path : "./" + path).percentEscaped)?immutable=\(isImmutable)"
    let access = isReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE
    try check(sqlite3_open_v2(name, &handle, access | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nil))
    // Otherwise a name in double quotes that no column has would be read as a string.
    facet_sqlite_configure(handle, SQLITE_DBCONFIG_DQS_DML, 0)
    facet_sqlite_configure(handle, SQLITE_DBCONFIG_DEFENSIVE, 1)
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, Int32(RowCollector.byteLimit))
    let context = Unmanaged.passUnretained(run).toOpaque()
    sqlite3_progress_handler(
      handle, 1_000, { BlockingCall.behind($0)?.isCancelled == false ? 0 : 1 }, context)
    sqlite3_busy_handler(
      handle, { SQLiteFile.waitForLock(BlockingCall.behind($0), after: $1) ? 1 : 0 }, context)
  }

  deinit { sqlite3_close(handle) }

  /// Reads a file, and leaves no other beside it.
  ///
  /// To read a file in WAL mode that nobody has open, SQLite would create a log and its index, which might then belong
  /// to the wrong user. Such a file is whole, so it is read as it is. The lock held meanwhile keeps any writer
  /// that comes from deleting its log, so if there is none afterwards, nothing has changed.
  static func reading<Success>(_ path: String, in run: BlockingCall, _ read: (SQLiteFile) throws -> Success)
    throws -> Success
  {
    let holder = try SQLiteFile(path, isReadOnly: true, in: run)
    guard try holder.lockIfInWALMode() else { return try read(holder) }
    defer { withExtendedLifetime(holder) {} }
    let real = String(cString: sqlite3_db_filename(holder.handle, "main"))
    if !FileSystem.exists(real + "-wal") {
      let outcome = Result { try read(SQLiteFile(path, isReadOnly: true, isImmutable: true, in: run)) }
      if !FileSystem.exists(real + "-wal") { return try outcome.get() }
    }
    // A writer creates the index just after the log.
    for _ in 0..<20 where !FileSystem.exists(real + "-shm") { run.pause(for: lockPause) }
    guard FileSystem.exists(real + "-shm") else {
      throw FacetError(
        .unavailable,
        "\(path.printable) has a -wal file and no -shm file, which a query will not create; open it once with sqlite3"
      )
    }
    return try read(SQLiteFile(path, isReadOnly: true, in: run))
  }

  func check(_ code: Int32) throws(FacetError) {
    guard code != SQLITE_OK else { return }
    let message = String(cString: sqlite3_errmsg(handle)).printable
    switch code {
    case SQLITE_TOOBIG: throw RowCollector.refusal(over: "\(RowCollector.byteLimit >> 20) MiB")
    case SQLITE_BUSY: throw FacetError(.unavailable, "\(path.printable) is locked by another program")
    case SQLITE_CANTOPEN, SQLITE_IOERR, SQLITE_NOTADB, SQLITE_CORRUPT, SQLITE_READONLY:
      throw FacetError(.failed, "\(path.printable): \(message)")
    default: throw FacetError(.failed, message)
    }
  }

  /// It goes through SQLite's own descriptor, as closing another would drop all of this process's locks on the file.
  private func lockIfInWALMode() throws(FacetError) -> Bool {
    var file: UnsafeMutablePointer<sqlite3_file>?
    sqlite3_file_control(handle, "main", SQLITE_FCNTL_FILE_POINTER, &file)
    var version: UInt8 = 0
    guard let methods = file?.pointee.pMethods?.pointee, methods.xRead(file, &version, 1, 19) == SQLITE_OK,
      version == 2
    else { return false }
    var tries: Int32 = 0
    while methods.xLock(file, SQLITE_LOCK_SHARED) != SQLITE_OK {
      if !Self.waitForLock(run, after: tries) { try check(SQLITE_BUSY) }
      tries += 1
    }
    return true
  }

  /// Returns whether to try again.
  private static func waitForLock(_ run: BlockingCall?, after tries: Int32) -> Bool {
    run?.pause(for: lockPause)
    return tries < lockTries && run?.isCancelled == false
  }
}

extension BlockingCall {
  fileprivate static func behind(_ pointer: UnsafeMutableRawPointer?) -> BlockingCall? {
    pointer.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
  }
}
