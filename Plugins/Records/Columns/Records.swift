/// A table, ready to draw. Its cells get their looks only when they come into view.
struct Records: Sendable {
  /// The levels of one column's cells.
  struct Marks: Sendable {
    let column: String
    let levels: [Level]
    /// The width of the longest mark, to which the others are padded so that the numbers line up.
    let room: Int

    init(column: String, levels: [Level]) {
      (self.column, self.levels) = (column, levels)
      room = Level.allCases.filter(levels.contains).map(\.mark.count).max() ?? 0
    }
  }

  private static let keyWidthLimit = 64

  /// Equal only in copies.
  let identity = Opaque(true)
  let arrangements = Arrangements()
  let count: Int
  /// Those that are shown.
  let columns: [Column]
  /// Those of the state's `row`.
  let fields: [Column]
  /// Those that the setting `key` names.
  let keys: [Column]
  /// Room for the widest cell of the first of them.
  let keyWidth: Int
  let index: RowIndex
  var marks: Marks?
  /// The level of each row, if the first column gives that in words.
  var statuses: [Level]? {
    didSet {
      statusWidth = Level.allCases.filter { statuses?.contains($0) == true }.map(\.word.count).max() ?? 0
    }
  }
  private(set) var statusWidth = 0
  var colors = ColorRules()
  /// The rows of a printed table that are in no column.
  var strayRows: Set<Int> = []
  /// Whether `null` is written out, as it must be where an empty text is another value.
  var showsNull = false
  /// Whether a cell of digits that is no number was meant to be a text.
  var isFromJSON = false

  init(count: Int, columns: [Column], fields: [Column], keys: [Column]) {
    (self.count, self.columns, self.keys) = (count, columns.filter { !$0.isHidden }, keys)
    self.fields = fields + keys.filter { key in !fields.contains { $0.name == key.name } }
    index = RowIndex(count: count, keys: keys.map(\.cells), fields: self.fields.map(\.cells))
    var widest = 1
    keys.first?.cells.visit { _, cell in
      guard cell.count > widest, widest < Self.keyWidthLimit else { return }
      widest = max(widest, CellWidth.of(text: String(decoding: cell, as: UTF8.self)))
    }
    keyWidth = min(widest, Self.keyWidthLimit)
  }

  func record(at row: Int) -> Value {
    .object(Value.Object(fields.map { ($0.name, $0.cells.value(at: row)) }))
  }

  /// A row's key: its cells, with spaces between them.
  func key(at row: Int, separator: String = " ") -> String {
    (keys.isEmpty ? fields : keys).map { $0.cells.text(at: row) }.joined(separator: separator)
  }

  /// What a message calls a row.
  func name(at row: Int) -> String {
    let key = key(at: row)
    return key.count > 60 ? key.prefix(60) + "…" : key
  }

  /// Tabs may stand for the spaces, which settles whether `a b c` is `a b` and `c`, or `a` and `b c`.
  func row(withKey wanted: String) throws(FacetError) -> Int {
    let bytes = Array(wanted.utf8)
    var rows: [Int] = []
    (keys.first ?? fields.first)?.cells.visit { row, cell in
      let couldBe = bytes.starts(with: cell) || cell.first == UInt8(ascii: "[")
      if couldBe, [" ", "\t"].contains(where: { key(at: row, separator: $0).utf8.elementsEqual(bytes) }) {
        rows.append(row)
      }
    }
    guard rows.count != 1 else { return rows[0] }
    throw FacetError(
      rows.isEmpty ? .notFound : .invalid,
      "\(rows.isEmpty ? "no row has" : "\(rows.count) rows have") the key “\(wanted)”")
  }

  /// A row's cells as they are drawn. No status is known while the rows are stale.
  func shownCells(at row: Int, isStale: Bool) -> [Text] {
    var colors = columns.map {
      self.colors.isEmpty ? nil : try? self.colors.color(of: $0.cells.text(at: row))
    }
    // A row's key also takes the colour of a warning or an error, whose own column a narrow pane may not show.
    if let index = columns.firstIndex(where: { $0.name == keys.first?.name }) {
      colors[index] = colors[index] ?? [.error, .warning].first(where: colors.contains)
    }
    return columns.enumerated().map { index, column in
      if index == 0, let level = statuses.map({ isStale ? .unknown : $0[row] }) {
        return Text(level.word).bold().color(level.color ?? .success)
      }
      if showsNull, column.cells.kind(at: row) == .null { return Text("NULL").italic().color(.muted) }
      var text = column.shownText(at: row)
      if let marks, marks.column == column.name, !column.cells.range(at: row).isEmpty {
        let level = marks.levels[row]
        text = (text + Text(level.mark + String(repeating: " ", count: marks.room - level.mark.count))).color(
          level.color)
      }
      return (strayRows.contains(row) ? .warning : colors[index]).map(text.color) ?? text
    }
  }
}
