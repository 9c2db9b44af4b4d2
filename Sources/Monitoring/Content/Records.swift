internal import FacetWidths

/// A table, ready to draw.
struct Records: Sendable {
  /// What a row is known by from one refresh to the next.
  struct ID: Hashable {
    let key: String
    /// How many rows above have the same key.
    var occurrence = 0
  }

  /// What the setting `key` adds.
  struct Key {
    private static let widthLimit = 64

    let name: String
    let ids: [ID]
    let indices: [ID: Int]
    /// Room for the widest key.
    let width: Int

    init(_ column: Column) {
      var counts: [String: Int] = [:]
      name = column.name
      ids = column.texts.map {
        ID(key: $0, occurrence: counts.updateValue((counts[$0] ?? 0) + 1, forKey: $0) ?? 0)
      }
      indices = Dictionary(uniqueKeysWithValues: zip(ids, 0...))
      width = min(ids.reduce(1) { max($0, CellWidth.of(text: $1.key)) }, Self.widthLimit)
    }
  }

  let count: Int
  /// Those that are shown.
  var columns: [Column]
  /// Those of the state's `row`.
  let fields: [Column]
  let key: Key?

  func record(at index: Int) -> Value { .object(Value.Object(fields.map { ($0.name, $0.values[index]) })) }
}
