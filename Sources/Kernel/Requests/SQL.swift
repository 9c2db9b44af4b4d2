/// Requests to an SQLite file or a PostgreSQL server. They need the capability `sql`.
///
///     let statement = SQL.Statement("select name from customers where id = $1", parameters: [7])
///     let table = try await context.request(SQL.query(statement, on: "shop.db"))
///
/// When a request is cancelled or times out, the database is told to stop. An answer may have at most
/// 1,000,000 rows and 256 MiB.
///
/// In SQLite, a query may not `attach`, `vacuum` or set a `pragma`, and text in double quotes is always a
/// name. In PostgreSQL, a query is a `select`, `with`, `values`, `table`, `show` or `explain`, in a read-only
/// transaction that is rolled back. No statement may end the transaction that it runs in.
public enum SQL {
  /// Reads with one statement, which can change nothing. `database` is a path or a `postgresql://` address.
  public static func query(_ statement: Statement, on database: String, timeout: Duration? = nil) -> Query {
    Query(statement: statement, database: database, timeout: timeout)
  }

  /// Runs statements as one transaction: all take effect, or none.
  public static func execute(_ statement: Statement, on database: String, timeout: Duration? = nil) -> Execute
  {
    Execute(statement: statement, database: database, timeout: timeout)
  }

  /// SQL, and the values of its `$1`, `$2` and so on.
  public struct Statement: Hashable, Sendable, ExpressibleByStringLiteral {
    /// The SQL.
    public var text: String
    /// Texts, numbers, truth values or `null`. A list or an object is bound as its JSON.
    public var parameters: [Value]

    /// Creates a statement.
    public init(_ text: String, parameters: [Value] = []) {
      (self.text, self.parameters) = (text, parameters)
    }

    /// Creates one with no parameters. A literal cannot interpolate, so no value is spliced by mistake.
    public init(stringLiteral text: String) { self.init(text) }
  }

  /// The request that ``SQL/query(_:on:timeout:)`` makes. Stubs and clients know it as `query`.
  public typealias Query = Transaction<Reading>
  /// The request that ``SQL/execute(_:on:timeout:)`` makes. Stubs and clients know it as `execute`.
  public typealias Execute = Transaction<Writing>

  /// Marks a transaction that can change nothing.
  public enum Reading {}
  /// Marks one that can.
  public enum Writing {}

  /// A ``Query`` or an ``Execute``.
  public struct Transaction<Access>: SQLRequest, Request, Hashable {
    /// The rows that the last statement returned, and how many were changed.
    public typealias Response = Table
    /// Allowed by `sql` under `capabilities` in the manifest.
    public static var capability: String { "sql" }
    /// `query` or `execute`.
    public static var operation: String { Access.self == Reading.self ? "query" : "execute" }

    /// What to run. An ``Execute`` may have several statements, with semicolons between them.
    public var statement: Statement
    /// The path of an SQLite file that exists, or a `postgresql://` address.
    public var database: String
    /// How long it may take before it is undone and fails with `timedOut`. There is no limit if `nil`.
    public var timeout: Duration?
  }
}

extension SQL.Statement: Codable {
  /// Reads a text, or `{text, parameters}`.
  public init(from decoder: any Decoder) throws {
    if let text = try? decoder.singleValueContainer().decode(String.self) {
      self.init(text)
    } else {
      let fields = try decoder.fields
      self.init(try fields.required("text"), parameters: try fields.optional("parameters") ?? [])
    }
  }

  /// Writes a text, or `{text, parameters}` if it has parameters.
  public func encode(to encoder: any Encoder) throws {
    guard !parameters.isEmpty else { return try text.encode(to: encoder) }
    var fields = encoder.fields
    try fields.encode(text, as: "text")
    try fields.encode(parameters, as: "parameters")
  }
}

/// What the two requests to a database have in common.
package protocol SQLRequest: Sendable {
  var statement: SQL.Statement { get }
  var database: String { get }
  var timeout: Duration? { get }
}

extension SQL.Transaction {
  /// Reads `{query, parameters, database, timeout}`.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.fields
    try self.init(
      statement: SQL.Statement(fields.required("query"), parameters: fields.optional("parameters") ?? []),
      database: fields.required("database"), timeout: fields.optional("timeout"))
  }

  /// Writes those that are set. The query comes first, as a recording's stub matches on the first text.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.fields
    try fields.encode(statement.text, as: "query")
    try fields.encode(statement.parameters, as: "parameters", unless: [])
    try fields.encode(database, as: "database")
    try fields.encode(timeout, as: "timeout", unless: nil)
  }
}
