import FacetCSQLite
import FacetKernel

/// Runs a request's statements on an SQLite file.
struct SQLiteSession {
  /// The pragmas whose argument says what to look at. Any other's argument sets something, as soon as it is parsed.
  private static let inquiries: Set = [
    "table_info", "table_xinfo", "table_list", "index_list", "index_info", "index_xinfo", "foreign_key_list",
    "foreign_key_check", "integrity_check", "quick_check",
  ]

  private let file: SQLiteFile
  private let statement: SQL.Statement
  private let isReadOnly: Bool

  static func perform(_ request: some SQLRequest, isReadOnly: Bool, in run: BlockingCall) throws -> SQL.Table
  {
    try run.interruptible(by: {}) {
      guard !isReadOnly else {
        return try SQLiteFile.reading(request.database, in: run) {
          try Self(file: $0, statement: request.statement, isReadOnly: true).runAll()
        }
      }
      // Closing the file undoes whatever was not committed.
      let file = try SQLiteFile(request.database, isReadOnly: false, in: run)
      try file.check(sqlite3_exec(file.handle, "pragma foreign_keys = on; begin immediate", nil, nil, nil))
      let table = try Self(file: file, statement: request.statement, isReadOnly: false).runAll()
      try run.checkCancellation()
      try file.check(sqlite3_exec(file.handle, "commit", nil, nil, nil))
      return table
    }
  }

  private func runAll() throws -> SQL.Table {
    if isReadOnly {
      sqlite3_set_authorizer(
        file.handle, { _, act, first, second, _, _ in SQLiteSession.judge(act, first, second) }, nil)
    } else {
      sqlite3_set_authorizer(
        file.handle, { _, act, _, _, _, _ in act == SQLITE_TRANSACTION ? SQLITE_DENY : SQLITE_OK }, nil)
    }
    defer { sqlite3_set_authorizer(file.handle, nil, nil) }
    return try statement.text.withCString { start in
      var (rest, table) = (Optional(start), SQL.Table())
      while let prepared = try prepare(&rest) {
        defer { sqlite3_finalize(prepared) }
        let isWriting = sqlite3_stmt_readonly(prepared) == 0
        if isReadOnly {
          guard !isWriting else { throw FacetError.notReadOnly }
          let after = SQLToken.all(in: (rest.map { String(cString: $0) } ?? "").utf8)
          guard after.allSatisfy({ $0.isBlank || $0.spelling == ";" }) else {
            throw FacetError.severalStatements
          }
          rest = nil
        }
        let total = sqlite3_total_changes(file.handle)
        try bind(prepared)
        (table.rows, table.columns) = (try rows(of: prepared), Self.columns(of: prepared))
        // The count is that of the last statement that had one, which a `create` leaves alone.
        let count = sqlite3_total_changes(file.handle) == total ? 0 : Int(sqlite3_changes(file.handle))
        if isWriting { table.changed = (table.changed ?? 0) + count }
      }
      return table
    }
  }

  /// Refuses what SQLite counts as read-only, and yet has an effect.
  private static func judge(_ act: Int32, _ first: UnsafePointer<CChar>?, _ second: UnsafePointer<CChar>?)
    -> Int32
  {
    func name(_ text: UnsafePointer<CChar>?) -> String { text.map { String(cString: $0).lowercased() } ?? "" }
    let isRefused =
      switch act {
      case SQLITE_ATTACH, SQLITE_DETACH, SQLITE_TRANSACTION, SQLITE_SAVEPOINT: true
      case SQLITE_PRAGMA: second != nil && !inquiries.contains(name(first))
      // It takes the address of code to run.
      case SQLITE_FUNCTION: name(second) == "fts3_tokenizer"
      default: false
      }
    return isRefused ? SQLITE_DENY : SQLITE_OK
  }

  /// Takes the next statement from the text, if there is one.
  private func prepare(_ rest: inout UnsafePointer<CChar>?) throws(FacetError) -> OpaquePointer? {
    var prepared: OpaquePointer?
    while prepared == nil, let text = rest, text.pointee != 0 {
      let code = sqlite3_prepare_v2(file.handle, text, -1, &prepared, &rest)
      guard code != SQLITE_AUTH else { throw isReadOnly ? .notReadOnly : .ownTransaction }
      try file.check(code)
    }
    return prepared
  }

  private func bind(_ prepared: OpaquePointer) throws(FacetError) {
    let makeACopy = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    for index in stride(from: 1, through: sqlite3_bind_parameter_count(prepared), by: 1) {
      let name = sqlite3_bind_parameter_name(prepared, index).map { String(cString: $0) } ?? "?"
      // Left unbound, it would be NULL.
      guard name.first == "$", let number = Int(name.dropFirst()), number > 0,
        let value = statement.parameters.dropFirst(number - 1).first
      else { throw .unbound(parameter: name) }
      switch value {
      case .null: break
      case .bool(let truth): sqlite3_bind_int(prepared, index, truth ? 1 : 0)
      case .int(let whole): sqlite3_bind_int64(prepared, index, Int64(whole))
      case .double(let real): sqlite3_bind_double(prepared, index, real)
      default:
        let text = value.string ?? value.json
        try file.check(
          sqlite3_bind_text64(prepared, index, text, UInt64(text.utf8.count), makeACopy, UInt8(SQLITE_UTF8)))
      }
    }
  }

  private func rows(of prepared: OpaquePointer) throws(FacetError) -> [[Value]] {
    var collector = RowCollector()
    while case let code = sqlite3_step(prepared), code != SQLITE_DONE {
      guard code != SQLITE_AUTH || !isReadOnly else { throw .notReadOnly }
      if code != SQLITE_ROW { try file.check(code) }
      try collector.add((0..<sqlite3_column_count(prepared)).map { Self.cell(at: $0, of: prepared) })
    }
    return collector.rows
  }

  private static func cell(at index: Int32, of prepared: OpaquePointer) -> Value {
    let type = sqlite3_column_type(prepared, index)
    switch type {
    case SQLITE_NULL: return .null
    case SQLITE_INTEGER: return .int(Int(sqlite3_column_int64(prepared, index)))
    case SQLITE_FLOAT where sqlite3_column_double(prepared, index).isFinite:
      return .double(sqlite3_column_double(prepared, index))
    default:
      let start =
        type == SQLITE_BLOB
        ? sqlite3_column_blob(prepared, index) : UnsafeRawPointer(sqlite3_column_text(prepared, index))
      let bytes = UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(prepared, index)))
      return .string(type == SQLITE_BLOB ? literal(ofBlob: bytes) : String(decoding: bytes, as: UTF8.self))
    }
  }

  /// As SQLite's own `quote` writes it.
  private static func literal(ofBlob bytes: UnsafeRawBufferPointer) -> String {
    let digits = Array("0123456789ABCDEF".utf8)
    var text = Array("X'".utf8)
    for byte in bytes {
      text.append(digits[Int(byte >> 4)])
      text.append(digits[Int(byte & 15)])
    }
    return String(decoding: text, as: UTF8.self) + "'"
  }

  /// A declared type is any text, which SQLite too reads by the pieces that it has.
  private static func columns(of prepared: OpaquePointer) -> [SQL.Column] {
    let types: KeyValuePairs = [
      "date": "time", "timestamp": "time", "char": "text", "clob": "text", "text": "text", "int": "number",
      "real": "number", "floa": "number", "doub": "number", "num": "number", "dec": "number",
    ]
    return (0..<sqlite3_column_count(prepared)).map { index in
      let declared = sqlite3_column_decltype(prepared, index).map { String(cString: $0).lowercased() } ?? ""
      return SQL.Column(
        sqlite3_column_name(prepared, index).map { String(cString: $0) } ?? "",
        type: types.first { declared.contains($0.key) }?.value)
    }
  }
}
