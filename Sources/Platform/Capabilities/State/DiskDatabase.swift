import FacetKernel
import FacetSystem

/// A connection to a state file, which can tell a failed read from damage, and its own changes from another's.
struct DiskDatabase {
  enum Finding {
    case missing
    /// With a copy of it in memory.
    case sound(DiskDatabase, contents: SQLiteConnection)
    /// Words that complete "the file is …".
    case unusable(String)
  }

  private static let attempts = 3

  let connection: SQLiteConnection
  private let dataVersion: [[String]]

  /// Even a reader opens it for writing, so that SQLite can undo what a killed writer left half done.
  init(_ path: String) throws(SQLiteConnection.Failure) {
    connection = try SQLiteConnection(path: path)
    // A commit is the removal of the journal, which only EXTRA syncs. On Apple's systems, only a full sync
    // reaches the disk.
    try connection.run("PRAGMA synchronous = EXTRA")
    try connection.run("PRAGMA fullfsync = ON")
    dataVersion = try connection.run("PRAGMA data_version")
  }

  /// Whether it is still at its path, and nothing but this connection has changed it.
  var isUntouched: Bool {
    !connection.hasMoved && (try? connection.run("PRAGMA data_version")) == dataVersion
  }

  /// Writes a new file, private to its owner, and returns once its bytes are durable.
  static func create(_ path: String, holding contents: SQLiteConnection) throws {
    try Descriptor(opening: path, O_RDWR | O_CREAT | O_TRUNC, mode: 0o600).close()
    try contents.copy(to: DiskDatabase(path).connection)
  }

  /// Reads a file. A read that fails is tried again and then thrown, and a file is unusable only if found so twice.
  static func examine(_ path: String) throws -> Finding {
    var (failures, isSuspect) = (0, false)
    while true {
      do {
        let finding = try examineOnce(path)
        guard case .unusable = finding, !exchange(&isSuspect, with: true) else { return finding }
      } catch {
        failures += 1
        if failures == attempts || (error as? SQLiteConnection.Failure)?.meansBusy == true { throw error }
      }
    }
  }

  private static func examineOnce(_ path: String) throws -> Finding {
    guard FileSystem.exists(path) else {
      let error = SystemError()
      guard error.number == ENOENT || error.number == ENOTDIR else { throw error }
      return .missing
    }
    do {
      let file = try DiskDatabase(path)
      if let condition = try StateFormat.objection(to: file.connection) { return .unusable(condition) }
      let contents = try SQLiteConnection(path: nil)
      try file.connection.copy(to: contents)
      // The copy is checked, since the check reports a page that it could not read as a damaged one.
      guard try contents.run("PRAGMA quick_check(1)") == [["ok"]] else { return .unusable("damaged") }
      return .sound(file, contents: contents)
    } catch {
      guard error.meansDamage else { throw error }
      return .unusable("damaged")
    }
  }
}
