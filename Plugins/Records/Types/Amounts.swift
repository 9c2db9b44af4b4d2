/// The amount of each cell of a column.
struct Amounts: Sendable {
  /// Not a number, where a cell has none.
  private(set) var values: [Double]
  /// What could be read in two ways, and which setting decides.
  private(set) var problem: String?

  /// Reads every cell, and once more if some have settled a doubt about the others.
  init(of cells: Cells, as type: ColumnType, _ conventions: AmountReader.Conventions, isDeclared: Bool) {
    var reader = AmountReader(type, conventions)
    reader.times.takesNumbers = isDeclared
    values = [Double](repeating: .nan, count: cells.count)
    var doubt = read(cells, with: &reader)
    let (evidence, dates) = (reader.evidence, reader.times.seen)
    if let mark = doubt?.mark {
      if evidence.hasPoint != evidence.hasComma {
        reader.conventions.decimal = evidence.hasPoint ? .point : .comma
      } else if mark == .comma, !evidence.hasPoint {
        // A program that writes three decimals would write them for whole numbers too.
        reader.conventions.decimal = conventions.likelyDecimal ?? (evidence.hasWholeNumber ? .point : nil)
      }
    } else if doubt != nil, dates.dayFirst != dates.monthFirst {
      reader.times.order = dates.dayFirst ? .dayFirst : .monthFirst
    }
    reader.times.looksBack = dates.year && dates.noYear
    if reader.conventions.decimal != conventions.decimal || reader.times.order != conventions.dates
      || reader.times.looksBack
    {
      doubt = read(cells, with: &reader)
    }
    guard let doubt, values[doubt.row].isNaN else { return }
    let text = cells.text(at: doubt.row)
    problem =
      doubt.mark.map { Quantity.doubt(about: text, at: $0) }
      ?? "“\(text)” could have its day or its month first; set 'dates'"
  }

  subscript(row: Int) -> Double? { values[row].isNaN ? nil : values[row] }

  /// Returns the first cell in doubt, or rather one that has no amount for it.
  private mutating func read(_ cells: Cells, with reader: inout AmountReader) -> (
    row: Int, mark: DecimalMark?
  )? {
    var doubt: (row: Int, mark: DecimalMark?)?
    var hasUnread = false
    values.withUnsafeMutableBufferPointer { values in
      cells.visit { row, cell in
        let amount = cell.isEmpty ? nil : reader.amount(of: cell)
        values[row] = amount ?? .nan
        guard !cell.isEmpty, !hasUnread, reader.evidence.doubtfulMark != nil || reader.times.isInDoubt else {
          return
        }
        (doubt, hasUnread) = ((row, reader.evidence.doubtfulMark), amount == nil)
      }
    }
    return doubt
  }
}
