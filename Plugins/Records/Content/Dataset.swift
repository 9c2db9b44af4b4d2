/// The records of an answer, whatever its format, from which settings pick columns.
struct Dataset {
  private static let fieldLimit = 64

  let count: Int
  /// Every field, in the order in which they first appear.
  private(set) var fields: [Column]
  var caption: [Text] = []
  var warnings: [String] = []
  /// The rows of a printed table that are in no column.
  private(set) var strayRows: Set<Int> = []

  /// Only those of JSON.
  private let records: [Value]?

  init(records: [Value]) throws(FacetError) {
    (self.records, count) = (records, records.count)
    var (names, seen) = ([String](), Set<String>())
    for record in records where names.count <= Self.fieldLimit {
      names += Self.members(of: record).keys.filter { seen.insert($0).inserted }
    }
    guard count * min(names.count, Self.fieldLimit) <= 10_000_000 else {
      throw FacetError(.tooLarge, "the records are over the limit of ten million cells")
    }
    let members = records.map(Self.members)
    fields = names.prefix(Self.fieldLimit).map { name in
      Column(name, values: members.map { $0[name] ?? .null })
    }
  }

  init(_ sheet: Sheet) {
    (records, count, caption, warnings, strayRows) = (
      nil, sheet.rowCount, sheet.caption, sheet.warnings, sheet.strayRows
    )
    fields = Self.names(for: sheet.titles).enumerated().map { index, name in
      let cells = sheet.columns[index]
      var column = Column(name, title: sheet.titles[index], values: (0..<cells.count).map(cells.value))
      column.styled = cells.styled
      return column
    }
  }

  /// The column that a setting names: by a field's name, or by a path. With no records, any name will do.
  func column(_ source: String, secrets: SecretMask) throws(FacetError) -> Column {
    if let field = field(named: source) { return field }
    if let records, source.first == "." {
      let path = try ValuePath(source)
      let values = records.map(path.value)
      if values.allSatisfy({ $0 == .null || $0 == [] }) { _ = try path.values(in: records, secrets: secrets) }
      return Column(path.member ?? source, values: values)
    }
    if let field = (try? ValuePath(source))?.member.flatMap(field) { return field }
    if let records, records.contains(where: { $0[source] != nil }) {
      return Column(source, values: records.map { $0[source] ?? .null })
    }
    guard count > 0 else { return Column(source, values: []) }
    throw FacetError(
      .notFound, "no column is called “\(source)”; there are \(fields.map(\.name).abridgedList)")
  }

  func field(named name: String) -> Column? { fields.first { $0.name == name } }

  /// A list's elements are known by their numbers, and a lone value as `value`.
  private static func members(of record: Value) -> Value.Object {
    record.object ?? record.array.map { Value.Object($0.enumerated().map { (String($0 + 1), $1) }) }
      ?? ["value": record]
  }

  /// A column with no title, or with that of an earlier one, is known by its number.
  private static func names(for titles: [String]) -> [String] {
    var taken: Set = [""]
    return titles.enumerated().map { taken.insert($1).inserted ? $1 : String($0 + 1) }
  }
}
