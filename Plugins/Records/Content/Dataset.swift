/// The records of an answer, from which settings pick columns.
struct Dataset {
  private(set) var sheet: Sheet
  let count: Int
  /// Every field, in the order in which they first appear.
  private(set) var fields: [Column]
  /// Whether `null` and an empty text are different values.
  var showsNull = false
  /// Whether its source has told numbers from texts.
  var isJSON = false
  /// Whether there is not even an empty list, or a header.
  var isBlank: Bool

  /// What each path that a setting names has led to. Only JSON has any.
  private let paths: [String: Result<Column, FacetError>]

  init(_ sheet: Sheet, count: Int? = nil, paths: [String: Result<Column, FacetError>] = [:]) {
    (self.sheet, self.count, self.paths) = (sheet, count ?? sheet.rowCount, paths)
    isBlank = sheet.titles.isEmpty
    // A column with no title, or with that of an earlier one, is known by its number.
    var (taken, titles) = (Set([""]), Set(sheet.titles))
    fields = sheet.titles.enumerated().map { index, title in
      guard !taken.insert(title).inserted else { return Column(title, cells: sheet.columns[index]) }
      var name = String(index + 1)
      while !titles.insert(name).inserted { name += "_" }
      return Column(name, title: title, cells: sheet.columns[index])
    }
  }

  /// The column that a setting names: by a field's name, or by a path. With no records, any name will do.
  func column(_ source: String) throws(FacetError) -> Column {
    if let field = fields.first(where: { $0.name == source }) { return field }
    if let found = paths[source] { return try found.get() }
    if let field = fields[(try? ValuePath(source))?.member ?? source] { return field }
    guard count > 0 else { return Column(source, cells: Cells()) }
    throw fields.absence(of: source)
  }

  /// The type and the unit that the source has given a field.
  func declaration(of name: String) -> (type: ColumnType?, unit: String?) {
    fields.firstIndex { $0.name == name }.map { (sheet.types[$0], sheet.units[$0]) } ?? (nil, nil)
  }
}
