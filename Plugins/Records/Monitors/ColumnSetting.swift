/// One of the setting `columns`: a title with a path, or with `{path, type, unit, decimals, width, hidden}`.
struct ColumnSetting: Sendable {
  private static let keys = ["path", "type", "unit", "decimals", "width", "hidden"]

  let title: String
  /// A path, or the name of a field.
  var source: String
  var type: ColumnType?
  var unit: String?
  var decimals: Int?
  var width: Int?
  var hidden = false

  init(title: String, _ written: Value) throws(FacetError) {
    (self.title, source) = (title, written.object == nil ? written.cellText : title)
    func wrong(_ key: String, _ expected: String) -> FacetError {
      FacetError(
        .invalid, "in the column “\(title)”, '\(key)' must be \(expected), not \(written[key]?.json ?? "")")
    }
    guard written.array == nil else {
      throw FacetError(
        .invalid, "the column “\(title)” needs a path, not a list; quote a path that has brackets")
    }
    for (key, value) in written.object ?? [:] {
      switch key {
      case "path": source = value.cellText
      case "unit": unit = value.cellText
      case "type":
        type = ColumnType(rawValue: value.cellText)
        guard type != nil else {
          throw wrong(key, "one of \(ColumnType.allCases.map(\.rawValue).abridgedList)")
        }
      case "decimals":
        guard let count = value.int, (0...15).contains(count) else {
          throw wrong(key, "a whole number from 0 to 15")
        }
        decimals = count
      case "width":
        guard let count = value.int, (1...1_000).contains(count) else {
          throw wrong(key, "a whole number from 1 to 1000")
        }
        width = count
      case "hidden":
        guard let isHidden = value.bool else { throw wrong(key, "true or false") }
        hidden = isHidden
      default:
        throw FacetError(
          .invalid,
          "the column “\(title)” has the unknown key '\(key)'; it may have \(Self.keys.abridgedList)")
      }
    }
  }
}
