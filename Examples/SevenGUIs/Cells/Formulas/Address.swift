/// The place of a cell, from `A0` to `Z99`.
struct Address: Hashable, LosslessStringConvertible {
  static let columnNames = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".map(String.init)
  static let rowCount = 100

  var column: Int
  var row: Int

  var description: String { Self.columnNames[column] + String(row) }

  /// The cells of the rectangle that has this corner and another.
  func rectangle(to corner: Address) -> [Address] {
    (min(row, corner.row)...max(row, corner.row)).flatMap { row in
      (min(column, corner.column)...max(column, corner.column)).map { Address(column: $0, row: row) }
    }
  }
}

extension Address {
  /// Reads a name such as `B12`, in either letter case.
  init?(_ name: String) {
    guard let column = Self.columnNames.firstIndex(of: name.prefix(1).uppercased()),
      name.dropFirst().allSatisfy(\.isNumber), let row = Int(name.dropFirst()), row < Self.rowCount
    else { return nil }
    self.init(column: column, row: row)
  }
}
