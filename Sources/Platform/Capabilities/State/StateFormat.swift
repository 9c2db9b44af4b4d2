/// The layout of the state database.
enum StateFormat {
  enum Finding {
    case empty, current
    /// Words that complete "the file is …".
    case unusable(String)
  }

  private static let version = 1
  /// "Fact" in ASCII.
  private static let applicationID = 0x4661_6374

  static func examine(_ database: SQLiteConnection) throws(SQLiteConnection.Failure) -> Finding {
    do {
      let facts = try database.run(
        """
        SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
        FROM pragma_application_id, pragma_user_version
        """
      ).joined().compactMap { Int($0) }
      if facts == [0, 0, 0] { return .empty }
      guard facts.count == 3, facts[0] == applicationID else {
        return .unusable("another program's database")
      }
      guard facts[1] <= version else { return .unusable("from a newer version (format \(facts[1]))") }
      return try database.run("PRAGMA quick_check(1)") == [["ok"]] ? .current : .unusable("damaged")
    } catch {
      guard error.meansDamage else { throw error }
      return .unusable("damaged")
    }
  }

  static func create(in database: SQLiteConnection) throws(SQLiteConnection.Failure) {
    try database.transaction { () throws(SQLiteConnection.Failure) in
      try database.run("PRAGMA application_id = \(applicationID)")
      try database.run("PRAGMA user_version = \(version)")
      try database.run("CREATE TABLE state (feature TEXT PRIMARY KEY, plugin TEXT, version INT, json TEXT)")
      try database.run(
        "CREATE TABLE set_aside (feature TEXT, plugin TEXT, version INT, json TEXT, reason TEXT, time TEXT)")
      try database.run("CREATE TABLE storage (feature TEXT, key TEXT, json TEXT, PRIMARY KEY (feature, key))")
    }
  }
}
