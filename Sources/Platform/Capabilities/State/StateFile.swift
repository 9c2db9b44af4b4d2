import FacetKernel
import FacetSystem

/// The database file of a state folder: opened on first use, and created on the first write.
///
/// It keeps SQLite's rollback journal. In WAL mode, simultaneous first opens fail, as do reads on a full disk.
final class StateFile {
  /// A file that could not be used, and what was done about it.
  struct Displacement {
    let reason: String
    /// Words that complete "it was set aside …".
    let destination: String
  }

  let path: String
  let access: StateDatabase.Access
  /// Set when the file turns out to be unusable, for whoever first gets to tell the user.
  var displacement: Displacement?
  private let directory: String
  private var lock: WriterLock?
  private var connection: SQLiteConnection?
  private var hasLooked = false

  init(directory: String, access: StateDatabase.Access) {
    self.directory = directory
    self.access = access
    path = FilePath.join(directory, "state.sqlite")
  }

  deinit { connection = nil }  // Before the lock goes.

  func claim() throws(FacetError) {
    if access == .write, lock == nil { lock = try WriterLock(directory: directory) }
  }

  /// The rows of a query: none if nothing has ever been written.
  func read(_ query: (SQLiteConnection) throws -> [[String]]) throws(FacetError) -> [[String]] {
    try attempt("read") { try existing().map(query) ?? [] }
  }

  /// Makes all of the changes or none, and returns once they are durable.
  func write(_ changes: (SQLiteConnection) throws(SQLiteConnection.Failure) -> Void) throws(FacetError) {
    try attempt("write") {
      let database = try existing() ?? create()
      try database.transaction { () throws(SQLiteConnection.Failure) in try changes(database) }
    }
  }

  private func attempt<Success>(_ verb: String, _ work: () throws -> Success) throws(FacetError) -> Success {
    do {
      return try work()
    } catch let error as SQLiteConnection.Failure {
      throw FacetError(.failed, "cannot \(verb) '\(path.printable)': \(error.message)")
    } catch let error as SystemError {
      throw error.failure("cannot \(verb) '\(path.printable)'")
    } catch {
      throw FacetError(error)
    }
  }

  private func existing() throws -> SQLiteConnection? {
    guard !hasLooked else { return connection }
    try claim()
    if FileSystem.exists(path) {
      // Even a reader opens it for writing, so that SQLite can undo what a killed writer left half done.
      let database = try SQLiteConnection(path: path)
      switch try StateFormat.examine(database) {
      case .empty: break
      case .current: connection = access == .read ? try database.copyInMemory() : try prepare(database)
      case .unusable(let condition): try displace(as: condition)
      }
    }
    hasLooked = true
    return connection
  }

  private func create() throws -> SQLiteConnection {
    if access == .write { try Descriptor(opening: path, O_RDWR | O_CREAT, mode: 0o600).close() }
    let database =
      access == .write ? try prepare(SQLiteConnection(path: path)) : try SQLiteConnection(path: nil)
    try StateFormat.create(in: database)
    connection = database
    return database
  }

  private func prepare(_ database: SQLiteConnection) throws -> SQLiteConnection {
    chmod(path, 0o600)
    try database.run("PRAGMA synchronous = FULL")
    return database
  }

  private func displace(as condition: String) throws(SystemError) {
    let reason = "'\(path.printable)', which holds all saved state, is \(condition)"
    guard access == .write else {
      displacement = Displacement(reason: reason, destination: "for this run")
      return
    }
    var number = 1
    while FileSystem.exists("\(path).set-aside-\(number)") { number += 1 }
    let destination = "\(path).set-aside-\(number)"
    try systemCall { rename(path, destination) }
    for companion in ["-journal", "-wal", "-shm"] { rename(path + companion, destination + companion) }
    displacement = Displacement(reason: reason, destination: "as '\(destination.printable)'")
  }
}
