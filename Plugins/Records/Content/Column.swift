/// One value of each record.
struct Column: Sendable {
  /// What settings and the state's `row` call it.
  var name: String
  var title: String
  let values: [Value]
  /// The cells that are shown otherwise than as their values' text, by row.
  var styled: [Int: Text] = [:]
  /// Whether it holds numbers, once that is known.
  var isKnownNumeric: Bool?

  init(_ name: String, title: String? = nil, values: [Value]) {
    (self.name, self.title, self.values) = (name, title ?? name, values)
  }

  var texts: [String] { values.map(\.cellText) }

  var isNumeric: Bool {
    isKnownNumeric ?? Self.arePlainNumbers(values.lazy.map(\.cellText).filter { !$0.isEmpty })
  }

  /// Whether most of its cells that hold anything are numbers, however they are written.
  var hasReadings: Bool {
    let sample = values.lazy.map(\.cellText).filter { !$0.isEmpty }.prefix(100)
    return 2 * sample.count { Quantity($0[...]) != nil } > sample.count
  }

  /// No screen shows more of a cell than its start, and a line break in it would hide the rest.
  func cell(at row: Int) -> Text {
    if let text = styled[row] { return text }
    let text = values[row].cellText
    let isSimple = text.utf8.count <= 1_000 && !text.utf8.contains(UInt8(ascii: "\n"))
    return Text(
      isSimple ? text : text.prefix(1_000).split(whereSeparator: \.isNewline).joined(separator: " "))
  }

  /// Writes its numbers as the settings say, with their levels. The marks are padded, so the numbers line up.
  mutating func show(_ measures: [Measure]) {
    isKnownNumeric = measures.contains { $0.value != nil }
    let room = measures.map(\.level).max()?.mark.count ?? 0
    for (row, measure) in measures.enumerated() where measure.value != nil {
      let mark = measure.level.mark
      styled[row] = Text(measure.text + mark + String(repeating: " ", count: room - mark.count)).color(
        measure.level.color)
    }
  }

  static func arePlainNumbers(_ cells: some Collection<String>) -> Bool {
    !cells.isEmpty
      && cells.allSatisfy { cell in
        if !cell.isEmpty, cell.utf8.count < 20, cell.utf8.allSatisfy({ (48...57).contains($0) }) {
          return true
        }
        return !cell.dropLast().contains { " ,'−".contains($0) || $0.isCurrencySymbol }
          && Quantity(cell[...]) != nil
      }
  }
}
