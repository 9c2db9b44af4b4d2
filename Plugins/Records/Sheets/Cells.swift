/// The cells of one column, side by side in one buffer, so that a million of them take no string each.
struct Cells: Sendable {
  /// What a cell was in its source, where that has more than text.
  enum Kind: UInt8, Sendable {
    case text, null
    /// A number, a boolean, a list or an object, held as its JSON.
    case json
  }

  /// Their UTF-8, with nothing between them.
  private(set) var bytes: [UInt8] = []
  /// Where each cell ends in `bytes`.
  private(set) var ends: [UInt32] = []
  /// It is empty while all are text.
  private(set) var kinds: [Kind] = []
  /// The cells that were printed with colours, by row.
  var styled: [Int: Text] = [:]

  init() {}

  /// Takes a buffer that a reader has filled itself.
  init(bytes: [UInt8], ends: [UInt32]) { (self.bytes, self.ends) = (bytes, ends) }

  init(texts: some Sequence<String>) { for text in texts { append(text.utf8) } }

  init(values: some Sequence<Value>) { for value in values { append(value) } }

  var count: Int { ends.count }

  mutating func reserveCapacity(rows: Int, bytes byteCount: Int) {
    ends.reserveCapacity(rows)
    bytes.reserveCapacity(byteCount)
  }

  @inline(__always)
  mutating func append(_ text: some Sequence<UInt8>, as kind: Kind = .text) {
    if kind != .text || !kinds.isEmpty {
      kinds += repeatElement(.text, count: count - kinds.count)
      kinds.append(kind)
    }
    bytes.append(contentsOf: text)
    ends.append(UInt32(truncatingIfNeeded: bytes.count))
  }

  mutating func append(_ value: Value) {
    switch value {
    case .string(let text): append(text.utf8)
    case .null: append(EmptyCollection(), as: .null)
    case .int(let number): append(String(number).utf8, as: .json)
    case .double: append(value.cellText.utf8, as: .json)
    default: append(value.json.utf8, as: .json)
    }
  }

  @inline(__always)
  func range(at row: Int) -> Range<Int> { (row == 0 ? 0 : Int(ends[row - 1]))..<Int(ends[row]) }

  func kind(at row: Int) -> Kind { kinds.isEmpty ? .text : kinds[row] }

  /// A cell exactly as its source gave it.
  func value(at row: Int) -> Value {
    let cell = bytes[range(at: row)]
    switch kind(at: row) {
    case .null: return .null
    case .json: if let value = try? Value(json: cell) { return value }
    case .text: break
    }
    return .string(String(decoding: cell, as: UTF8.self))
  }

  /// How a cell reads.
  func text(at row: Int) -> String {
    let cell = bytes[range(at: row)]
    let isList = kind(at: row) == .json && cell.first == UInt8(ascii: "[")
    return isList ? value(at: row).cellText : String(decoding: cell, as: UTF8.self)
  }

  var texts: [String] { (0..<count).map(text) }
}
