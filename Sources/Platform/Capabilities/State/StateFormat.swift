/// The layout of the state database.
enum StateFormat {
  private static let version = 1
  /// "Fact" in ASCII.
  private static let applicationID = 0x4661_6374

  /// Why a database is not one that this version can use, as words that complete "the file is …".
  static func objection(to database: SQLiteConnection) throws(SQLiteConnection.Failure) -> String? {
    let facts = try database.run(
      """
      SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
      FROM pragma_application_id, pragma_user_version
      """
    ).joined().compactMap { Int($0) }
    if facts == [0, 0, 0] { return "empty" }
    guard facts.count == 3, facts[0] == applicationID else { return "another program's database" }
    return facts[1] <= version ? nil : "from a newer version (format \(facts[1]))"
  }

  /// A new database in memory, with the tables and no rows.
  static func makeEmptyDatabase() throws(SQLiteConnection.Failure) -> SQLiteConnection {
    let database = try SQLiteConnection(path: nil)
    try database.run("PRAGMA application_id = \(applicationID)")
    try database.run("PRAGMA user_version = \(version)")
    try database.run("CREATE TABLE state (feature TEXT PRIMARY KEY, plugin TEXT, version INT, json TEXT)")
    try database.run(
      "CREATE TABLE set_aside (feature TEXT, plugin TEXT, version INT, json TEXT, reason TEXT, time TEXT)")
    try database.run("CREATE TABLE storage (feature TEXT, key TEXT, json TEXT, PRIMARY KEY (feature, key))")
    return database
  }

  /// The rows of each table, but for times: a change that is made to two copies reads the clock twice.
  static func rows(of database: SQLiteConnection) throws(SQLiteConnection.Failure) -> [[[String]]] {
    [
      try database.run("SELECT * FROM state ORDER BY feature"),
      try database.run("SELECT * FROM storage ORDER BY feature, key"),
      try database.run("SELECT feature, json FROM set_aside ORDER BY rowid"),
    ]
  }
}
