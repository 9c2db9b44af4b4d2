extension SQL {
  /// What a database answers.
  public struct Table: Hashable, Sendable {
    /// They are there even when no row is.
    public var columns: [Column]
    /// Each has a cell for each column: `null`, a number, a truth value or a text. What a number cannot hold
    /// exactly, such as a `numeric`, is the database's own text for it, and so are dates and blobs.
    public var rows: [[Value]]
    /// How many rows were inserted, updated or deleted. It is `nil` if no statement was one that does so.
    public var changed: Int?

    /// Creates an answer for a handler or a test.
    public init(columns: [Column] = [], rows: [[Value]] = [], changed: Int? = nil) {
      (self.columns, self.rows, self.changed) = (columns, rows, changed)
    }
  }

  /// One column of a ``Table``.
  public struct Column: Hashable, Sendable {
    /// What the query calls it. Two may have the same name.
    public var name: String
    /// `text`, `number`, `time`, `duration` or `address`, if the database declares such a type for it.
    public var type: String?

    /// Creates a column.
    public init(_ name: String, type: String? = nil) { (self.name, self.type) = (name, type) }
  }
}

extension SQL.Table: Codable {
  /// Reads `{columns, rows, changed}`, none of which is needed.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.fields
    try self.init(
      columns: fields.optional("columns") ?? [], rows: fields.optional("rows") ?? [],
      changed: fields.optional("changed"))
  }

  /// Writes `{columns, rows}`, and `changed` if there is one.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.fields
    try fields.encode(columns, as: "columns")
    try fields.encode(rows, as: "rows")
    try fields.encode(changed, as: "changed", unless: nil)
  }
}

extension SQL.Column: Codable {
  /// Reads `{name, type}`, or a name alone.
  public init(from decoder: any Decoder) throws {
    if let name = try? decoder.singleValueContainer().decode(String.self) {
      self.init(name)
    } else {
      let fields = try decoder.fields
      try self.init(fields.required("name"), type: fields.optional("type"))
    }
  }

  /// Writes `{name}`, and `type` if there is one.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.fields
    try fields.encode(name, as: "name")
    try fields.encode(type, as: "type", unless: nil)
  }
}
