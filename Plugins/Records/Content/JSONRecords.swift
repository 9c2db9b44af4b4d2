/// Takes records of JSON one at a time, and keeps only their cells.
struct JSONRecords {
  private static let fieldLimit = 1_000
  /// Records that each have fields of their own would otherwise fill the memory with empty cells.
  private static let cellLimit = 100_000_000

  private var sheet = Sheet()
  private var count = 0
  private var positions: [String: Int] = [:]
  private var paths: [(source: String, path: ValuePath, cells: Cells)] = []
  /// For saying what is there, where a path leads nowhere.
  private var samples: [Value] = []
  /// Whether lists and objects are kept as cells. They are not where `columns` says what is wanted.
  private let wanted: Set<String>?

  /// `sources` are all the names and paths that settings have.
  init(sources: [String], keepsAll: Bool) {
    wanted = keepsAll ? nil : Set(sources)
    paths = Set(sources).compactMap { source in (try? ValuePath(source)).map { (source, $0, Cells()) } }
  }

  mutating func append(_ record: Value) throws(FacetError) {
    var expected = 0
    for (name, value) in Self.members(of: record) {
      if let wanted, value.array != nil || value.object != nil, !wanted.contains(name) { continue }
      // Records nearly always have their fields in one order.
      let isInOrder = expected < sheet.titles.count && sheet.titles[expected] == name
      guard let position = isInOrder ? expected : positions[name] ?? addField(name) else { continue }
      guard sheet.columns[position].count <= count else { continue }
      sheet.columns[position].pad(to: count)
      sheet.columns[position].append(value)
      expected = position + 1
    }
    for index in paths.indices { paths[index].cells.append(paths[index].path.value(in: record)) }
    if samples.count < 20 { samples.append(record) }
    count += 1
    guard count * sheet.titles.count <= Self.cellLimit else {
      throw FacetError(.tooLarge, "the records are over the limit of 100 million cells")
    }
  }

  mutating func finish(secrets: SecretMask) -> Dataset {
    for index in sheet.columns.indices { sheet.columns[index].pad(to: count) }
    var found: [String: Result<Column, FacetError>] = [:]
    for (source, path, cells) in paths {
      found[source] = Result { () throws(FacetError) in
        let isEmpty = (0..<count).allSatisfy { cells.kind(at: $0) == .null || cells.value(at: $0) == [] }
        if isEmpty { _ = try path.values(in: samples, secrets: secrets) }
        return Column(path.member ?? source, cells: cells)
      }
    }
    var data = Dataset(sheet, count: count, paths: found)
    (data.isJSON, data.isBlank) = (true, false)
    return data
  }

  private mutating func addField(_ name: String) -> Int? {
    guard sheet.titles.count < Self.fieldLimit else {
      sheet.warnings = [
        "only the first \(Self.fieldLimit) fields are read; name others by their paths, in 'columns'"
      ]
      return nil
    }
    positions[name] = sheet.titles.count
    sheet.titles.append(name)
    sheet.columns.append(Cells())
    return sheet.titles.count - 1
  }

  /// A list's elements are known by their numbers, and a lone value as `value`.
  private static func members(of record: Value) -> Value.Object {
    record.object ?? record.array.map { Value.Object($0.enumerated().map { (String($0 + 1), $1) }) }
      ?? ["value": record]
  }
}

extension Cells {
  fileprivate mutating func pad(to total: Int) { while count < total { append(.null) } }
}
