/// What a column holds, which gives each of its cells an amount, an order and a look.
public enum ColumnType: String, Codable, CaseIterable, Sendable {
  case text, number, percent, bytes, duration, time, version, address
}
