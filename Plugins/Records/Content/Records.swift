import FacetUI

/// A table, ready to draw.
struct Records: Sendable {
  /// Between the parts of an id.
  private static let separator: Character = "\u{1F}"

  /// The column that the setting `key` names.
  struct Key {
    private static let widthLimit = 64

    let name: String
    /// Room for the widest key.
    let width: Int

    fileprivate init(name: String, texts: [String]) {
      self.name = name
      width = min(texts.reduce(1) { max($0, CellWidth.of(text: $1)) }, Self.widthLimit)
    }
  }

  /// Those that are shown.
  var columns: [Column]
  let key: Key?
  /// What each row is known by from one refresh to the next: its key, or among equal keys the whole row too.
  let ids: [String]
  let indices: [String: Int]
  /// Those of the state's `row`.
  private let fields: [Column]

  /// With no `key`, a row's key is all of its fields, with spaces between them.
  init(count: Int, columns: [Column], fields: [Column], key: Column?) {
    let fields = fields + [key].compactMap(\.self).filter { key in !fields.contains { $0.name == key.name } }
    let texts = key?.texts ?? (0..<count).map { Self.wholeRow($0, of: fields) }
    var ids = texts
    var indices = [String: Int](minimumCapacity: count)
    var repeats: [String: Int] = [:]
    for (row, text) in texts.enumerated() {
      guard let first = indices.updateValue(row, forKey: text) else { continue }
      for row in ids[first] == text ? [first, row] : [row] {
        let id = Self.id(key: text, wholeRow: Self.wholeRow(row, of: fields))
        let earlier = repeats.updateValue((repeats[id] ?? 0) + 1, forKey: id)
        ids[row] = earlier.map { "\(id)\(Self.separator)\($0)" } ?? id
      }
    }
    if !repeats.isEmpty { indices = Dictionary(zip(ids, 0...)) { first, _ in first } }
    (self.ids, self.indices) = (ids, indices)
    (self.columns, self.fields) = (columns, fields)
    self.key = key.map { Key(name: $0.name, texts: texts) }
  }

  var count: Int { ids.count }

  func record(at index: Int) -> Value { .object(Value.Object(fields.map { ($0.name, $0.values[index]) })) }

  /// What a message calls a row.
  func name(at index: Int) -> String { Self.name(ofID: ids[index]) }

  static func name(ofID id: String) -> String {
    let name = id.split(separator: separator).prefix(2).last ?? ""
    return name.count > 60 ? name.prefix(60) + "…" : String(name)
  }

  /// Where a row of earlier records is now. Its key may since have gained or lost a twin.
  func index(ofRowAt index: Int, in earlier: Records) -> Int? {
    let id = earlier.ids[index]
    if let same = indices[id] { return same }
    let (key, whole) = (String(id.prefix { $0 != Self.separator }), earlier.wholeRow(index))
    return (indices[key] ?? indices[Self.id(key: key, wholeRow: whole)]).flatMap {
      wholeRow($0) == whole ? $0 : nil
    }
  }

  func checkOneRowHas(key: String) throws(FacetError) {
    guard indices[key] == nil else { return }
    let count = ids.count { $0.utf8.starts(with: "\(key)\(Self.separator)".utf8) }
    throw FacetError(
      count == 0 ? .notFound : .invalid,
      "\(count == 0 ? "no row has" : "\(count) rows have") the key “\(key)”")
  }

  private func wholeRow(_ index: Int) -> String { Self.wholeRow(index, of: fields) }

  private static func wholeRow(_ index: Int, of fields: [Column]) -> String {
    fields.map { $0.values[index].cellText }.joined(separator: " ")
  }

  private static func id(key: String, wholeRow: String) -> String { "\(key)\(separator)\(wholeRow)" }
}
