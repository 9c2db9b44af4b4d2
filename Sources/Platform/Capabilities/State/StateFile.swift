import FacetKernel
import FacetSystem

/// The database of a state folder: read on first use, and created on the first write.
///
/// Queries go to a copy in memory, and changes to both. So the file can be written anew if it is deleted or
/// replaced during a run. It keeps SQLite's rollback journal: in WAL mode, simultaneous first opens fail, as
/// do reads on a full disk.
final class StateFile {
  /// A file that could not be used, and what was done about it.
  struct Displacement {
    let reason: String
    /// Words that complete "it was set aside …".
    let destination: String
  }

  private static let companions = ["-journal", "-wal", "-shm"]

  let path: String
  let access: StateDatabase.Access
  /// Set when the file turns out to be unusable, for whoever first gets to tell the user.
  var displacement: Displacement?
  /// Is told when the file had to be written anew.
  var warn: @Sendable (String) -> Void = World.writeWarning
  /// The writer's connection to the file, for as long as nothing has gone wrong with it.
  private(set) var disk: DiskDatabase?
  private let directory: String
  private var lock: WriterLock?
  private var memory: SQLiteConnection?
  private var hasLooked = false
  private var hasExisted = false

  init(directory: String, access: StateDatabase.Access) {
    self.directory = directory
    self.access = access
    path = FilePath.join(directory, "state.sqlite")
  }

  deinit { disk = nil }  // Before the lock goes.

  func claim() throws(FacetError) {
    guard access == .write, lock?.isInPlace != true else { return }
    lock = nil
    lock = try WriterLock(directory: directory)
  }

  /// The rows of a query: none if nothing has ever been written.
  func read(_ query: (SQLiteConnection) throws -> [[String]]) throws(FacetError) -> [[String]] {
    try attempt("read") { try contents().map(query) ?? [] }
  }

  /// Makes all of the changes or none, and returns once they are durable. `changes` is run on each copy.
  func write(_ changes: (SQLiteConnection) throws(SQLiteConnection.Failure) -> Void) throws(FacetError) {
    try attempt("write") {
      let memory = try contents() ?? StateFormat.makeEmptyDatabase()
      self.memory = memory
      if access == .write {
        let file = try file(holding: memory)
        try file.connection.transaction(changes)
        disk = file
      }
      try memory.transaction(changes)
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

  private func contents() throws -> SQLiteConnection? {
    guard !hasLooked else { return memory }
    try claim()
    switch try DiskDatabase.examine(path) {
    case .missing: break
    case .sound(let file, let contents):
      (memory, hasExisted) = (contents, true)
      guard access == .write else { break }
      disk = file
      chmod(path, 0o600)
    case .unusable(let condition):
      displacement = Displacement(
        reason: "'\(path.printable)', which holds all saved state, is \(condition)",
        destination: access == .write ? "as '\(try setAside().printable)'" : "for this run")
    }
    hasLooked = true
    return memory
  }

  /// The file, once it is sure to hold just what `memory` does.
  private func file(holding memory: SQLiteConnection) throws -> DiskDatabase {
    try claim()
    if let file = disk.take(), file.isUntouched { return file }
    let finding = try DiskDatabase.examine(path)
    if case .sound(let file, let contents) = finding,
      try StateFormat.rows(of: contents) == StateFormat.rows(of: memory)
    {
      return file
    }
    // Through a draft, so that neither a kill nor a full disk leaves a part of a database under the real name.
    let draft = path + ".new"
    defer { unlink(draft) }
    try DiskDatabase.create(draft, holding: memory)
    var loss = hasExisted ? "was deleted" : nil
    if case .missing = finding {
      // SQLite would apply the journal of a file that is gone to the new one.
      for companion in Self.companions { unlink(path + companion) }
    } else {
      loss = "was replaced or changed by something else, which was set aside as '\(try setAside().printable)'"
    }
    if let loss { warn("'\(path.printable)' \(loss); this run's state is saved there again") }
    try systemCall { rename(draft, path) }
    hasExisted = true
    return try DiskDatabase(path)
  }

  /// Renames the file, and returns its new path.
  private func setAside() throws(SystemError) -> String {
    var number = 1
    while FileSystem.exists("\(path).set-aside-\(number)") { number += 1 }
    let destination = "\(path).set-aside-\(number)"
    try systemCall { rename(path, destination) }
    for companion in Self.companions { rename(path + companion, destination + companion) }
    return destination
  }
}
