import FacetCSQLite
import FacetKernel
import FacetSystem

/// An open SQLite database, for one thread at a time. Every parameter and column is text.
final class SQLiteConnection {
  struct Failure: Error {
    let code: Int32
    let message: String

    var meansDamage: Bool { code == SQLITE_CORRUPT || code == SQLITE_NOTADB }
    var meansBusy: Bool { code == SQLITE_BUSY }
  }

  private static let busyMilliseconds: Int32 = 5_000

  private var handle: OpaquePointer?
  private var isOpen = false

  /// Opens a file that exists, or with no path, a new database in memory.
  init(path: String?) throws(Failure) {
    // A relative name such as "file:x" or ":memory:" would mean something else to SQLite.
    let name = path.map { $0.hasPrefix("/") ? $0 : "./" + $0 } ?? ":memory:"
    try check(sqlite3_open_v2(name, &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nil))
    isOpen = true
    sqlite3_busy_timeout(handle, Self.busyMilliseconds)
  }

  deinit { sqlite3_close(handle) }

  /// Runs one statement, and returns its rows.
  @discardableResult
  func run(_ sql: String, _ parameters: String...) throws(Failure) -> [[String]] {
    var statement: OpaquePointer?
    try check(sqlite3_prepare_v2(handle, sql, -1, &statement, nil))
    defer { sqlite3_finalize(statement) }
    let makeACopy = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    for (text, position) in zip(parameters, Int32(1)...) {
      try check(
        sqlite3_bind_text64(statement, position, text, UInt64(text.utf8.count), makeACopy, UInt8(SQLITE_UTF8))
      )
    }
    var rows: [[String]] = []
    while case let code = sqlite3_step(statement), code != SQLITE_DONE {
      guard code == SQLITE_ROW else { throw failure(code) }
      rows.append(
        (0..<sqlite3_column_count(statement)).map { column in
          let start = sqlite3_column_text(statement, column)
          let count = Int(sqlite3_column_bytes(statement, column))
          return String(decoding: UnsafeBufferPointer(start: start, count: count), as: UTF8.self)
        })
    }
    return rows
  }

  /// Makes all of the changes, or none.
  func transaction(_ changes: (SQLiteConnection) throws(Failure) -> Void) throws(Failure) {
    try run("BEGIN IMMEDIATE")
    do {
      try changes(self)
      try run("COMMIT")
    } catch {
      _ = try? run("ROLLBACK")  // After some failures, such as a full disk, SQLite has done so already.
      throw error
    }
  }

  /// Replaces all that another database holds with what this one does.
  func copy(to destination: SQLiteConnection) throws(Failure) {
    guard let backup = sqlite3_backup_init(destination.handle, "main", handle, "main") else {
      throw destination.failure(sqlite3_errcode(destination.handle))
    }
    let code = sqlite3_backup_step(backup, -1) & 0xFF
    sqlite3_backup_finish(backup)
    guard code == SQLITE_DONE else { throw (fileError == 0 ? destination : self).failure(code) }
  }

  /// Whether its file has been renamed, replaced or deleted.
  var hasMoved: Bool { fileControl(SQLITE_FCNTL_HAS_MOVED) != 0 }

  /// The `errno` of the last call on its file that failed, or 0.
  private var fileError: Int32 { fileControl(SQLITE_FCNTL_LAST_ERRNO) }

  private func fileControl(_ operation: Int32) -> Int32 {
    var answer: Int32 = 0
    if isOpen { sqlite3_file_control(handle, "main", operation, &answer) }
    return answer
  }

  private func check(_ code: Int32) throws(Failure) {
    guard code == SQLITE_OK else { throw failure(code) }
  }

  private func failure(_ code: Int32) -> Failure {
    let isOfTheSystem = code == SQLITE_IOERR || code == SQLITE_CANTOPEN
    // SQLite takes a read that fails with EIO or the like for corruption.
    var cause = isOfTheSystem || code == SQLITE_CORRUPT ? fileError : 0
    if cause == 0, isOfTheSystem { cause = sqlite3_system_errno(handle) }
    guard cause == 0 else { return Failure(code: SQLITE_IOERR, message: SystemError(cause).description) }
    return Failure(code: code, message: String(cString: sqlite3_errmsg(handle)).printable)
  }
}
