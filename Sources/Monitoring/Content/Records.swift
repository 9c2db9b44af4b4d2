internal import FacetWidths

/// A table, ready to draw.
struct Records: Sendable {
  /// What a row is known by from one refresh to the next.
  struct ID: Hashable {
    let key: String
    /// How many rows above have the same key.
    var occurrence = 0
  }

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
  let ids: [ID]
  let indices: [ID: Int]
  /// Those of the state's `row`.
  private let fields: [Column]

  /// With no `key`, a row is known by all of its fields, with spaces between them.
  init(count: Int, columns: [Column], fields: [Column], key: Column?) {
    let texts =
      key?.texts ?? (0..<count).map { row in fields.map { $0.values[row].cellText }.joined(separator: " ") }
    var counts: [String: Int] = [:]
    ids = texts.map { ID(key: $0, occurrence: counts.updateValue((counts[$0] ?? 0) + 1, forKey: $0) ?? 0) }
    indices = Dictionary(uniqueKeysWithValues: zip(ids, 0...))
    self.columns = columns
    self.fields = fields + [key].compactMap(\.self).filter { key in !fields.contains { $0.name == key.name } }
    self.key = key.map { Key(name: $0.name, texts: texts) }
  }

  var count: Int { ids.count }

  func record(at index: Int) -> Value { .object(Value.Object(fields.map { ($0.name, $0.values[index]) })) }
}
