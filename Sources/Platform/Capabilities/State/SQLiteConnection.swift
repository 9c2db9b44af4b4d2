import FacetCSQLite
import FacetKernel
import FacetSystem

/// An open SQLite database, for one thread at a time. Every parameter and column is text.
final class SQLiteConnection {
  struct Failure: Error {
    let code: Int32
    let message: String

    var meansDamage: Bool { code == SQLITE_CORRUPT || code == SQLITE_NOTADB }
  }

  private static let busyMilliseconds: Int32 = 5_000

  private var handle: OpaquePointer?

  /// Opens a file that exists, or with no path, a new database in memory.
  init(path: String?) throws(Failure) {
    // A relative name such as "file:x" or ":memory:" would mean something else to SQLite.
    let name = path.map { $0.hasPrefix("/") ? $0 : "./" + $0 } ?? ":memory:"
    try check(sqlite3_open_v2(name, &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nil))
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
  func transaction(_ changes: () throws(Failure) -> Void) throws(Failure) {
    try run("BEGIN IMMEDIATE")
    do {
      try changes()
      try run("COMMIT")
    } catch {
      _ = try? run("ROLLBACK")  // After some failures, such as a full disk, SQLite has done so already.
      throw error
    }
  }

  /// The database as it is now, in memory.
  func copyInMemory() throws(Failure) -> SQLiteConnection {
    let copy = try SQLiteConnection(path: nil)
    guard let backup = sqlite3_backup_init(copy.handle, "main", handle, "main") else {
      throw copy.failure(sqlite3_errcode(copy.handle))
    }
    let code = sqlite3_backup_step(backup, -1)
    sqlite3_backup_finish(backup)
    guard code == SQLITE_DONE else {
      throw Failure(code: code, message: String(cString: sqlite3_errstr(code)))
    }
    return copy
  }

  private func check(_ code: Int32) throws(Failure) {
    guard code == SQLITE_OK else { throw failure(code) }
  }

  private func failure(_ code: Int32) -> Failure {
    let cause = code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno(handle) : 0
    let message = cause == 0 ? String(cString: sqlite3_errmsg(handle)) : SystemError(cause).description
    return Failure(code: code, message: message.printable)
  }
}
