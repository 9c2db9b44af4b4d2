import FacetCPostgres
import FacetKernel

/// A view of one of libpq's results: a row, the end of a statement, or an error.
struct PostgresResult {
  /// The numbers of the built-in types, which never change.
  private enum TypeID {
    static let bool: UInt32 = 16
    /// `int8`, `int2`, `int4` and `oid`.
    static let integers: [UInt32] = [20, 21, 23, 26]
    /// `float4`, `float8` and `numeric`.
    static let fractions: [UInt32] = [700, 701, 1700]
    /// `date`, `time`, `timestamp`, `timestamptz` and `timetz`.
    static let times: [UInt32] = [1082, 1083, 1114, 1184, 1266]
    static let interval: UInt32 = 1186
    /// `cidr` and `inet`.
    static let addresses: [UInt32] = [650, 869]
    /// `name`, `text`, `char` and `varchar`.
    static let texts: [UInt32] = [19, 25, 1042, 1043]
  }

  let pq: facet_libpq
  let handle: OpaquePointer

  var row: [Value] {
    (0..<pq.nfields(handle)).map { column in
      guard pq.getisnull(handle, 0, column) == 0 else { return .null }
      let (text, type) = (String(cString: pq.getvalue(handle, 0, column)), pq.ftype(handle, column))
      if type == TypeID.bool { return .bool(text == "t") }
      return TypeID.integers.contains(type) ? Int(text).map(Value.int) ?? .string(text) : .string(text)
    }
  }

  var columns: [SQL.Column] {
    (0..<pq.nfields(handle)).map { SQL.Column(String(cString: pq.fname(handle, $0)), type: type(of: $0)) }
  }

  /// It is read from a tag such as `UPDATE 3` or `INSERT 0 1`.
  var changedCount: Int? {
    let words = String(cString: pq.cmdStatus(handle)).split(separator: " ")
    return ["INSERT", "UPDATE", "DELETE", "MERGE"].contains(words.first)
      ? words.last.flatMap { Int($0) } : nil
  }

  /// The server's message, detail and hint, or else libpq's own message.
  var complaint: String {
    let parts = "MDH".utf8.compactMap { pq.resultErrorField(handle, Int32($0)).map { String(cString: $0) } }
    return parts.isEmpty
      ? String(cString: pq.resultErrorMessage(handle))
      : parts.joined(separator: "; ").replacing("\n", with: " ")
  }

  private func type(of column: Int32) -> String? {
    switch pq.ftype(handle, column) {
    case let id where TypeID.integers.contains(id) || TypeID.fractions.contains(id): "number"
    case let id where TypeID.times.contains(id): "time"
    case TypeID.interval: "duration"
    case let id where TypeID.addresses.contains(id): "address"
    // Text that is computed, as by `pg_size_pretty`, is left for its cells to tell.
    case let id where TypeID.texts.contains(id) && pq.ftable(handle, column) != 0: "text"
    default: nil
    }
  }
}
