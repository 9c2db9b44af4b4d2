/// The amount of each cell of a column.
struct Amounts: Sendable {
  /// Not a number, where a cell has none.
  private(set) var values: [Double]
  /// What could be read in two ways, and which setting decides.
  private(set) var problem: String?
  /// The first row whose amount is not zero, and the first after it that is in another unit.
  private(set) var rowsOfUnits: [Int] = []
  /// Whether a cell with an amount has said its unit.
  private(set) var hasUnit = false
  /// Whether a cell that is neither empty nor a mark such as `n/a` has no amount.
  private(set) var hasMisfit = false
  /// The rows whose unit is not a known one, and the first of them whose unit is not the first's.
  private var strangers: (rows: [Int], other: Int?) = ([], nil)

  /// Reads every cell, and once more if some have settled a doubt about the others.
  init(of cells: Cells, as type: ColumnType, _ conventions: AmountReader.Conventions) {
    var reader = AmountReader(type, conventions)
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
    reader.conventions.countsPastBack = evidence.hasFuture
    if reader.conventions.decimal != conventions.decimal || reader.times.order != conventions.dates
      || reader.times.looksBack || evidence.hasFuture
    {
      doubt = read(cells, with: &reader)
    }
    let (rows, other) = exchange(&strangers, with: ([], nil))
    if let other {
      for row in rows { values[row] = .nan }
      problem =
        "“\(cells.text(at: rows[0]))” and “\(cells.text(at: other))” have units that cannot be compared"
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
    var (hasUnread, firstFactor, firstStranger) = (false, 0.0, UInt64?.none)
    (rowsOfUnits, strangers, hasMisfit) = ([], ([], nil), false)
    var all = exchange(&values, with: [])
    defer { values = all }
    all.withUnsafeMutableBufferPointer { values in
      cells.visit { row, cell in
        let amount = cell.isEmpty ? nil : reader.amount(of: cell)
        values[row] = amount ?? .nan
        if let amount {
          let factor = reader.evidence.factor
          hasUnit = hasUnit || factor != 0
          if amount != 0, rowsOfUnits.isEmpty || rowsOfUnits.count == 1 && factor != firstFactor {
            firstFactor = factor
            rowsOfUnits.append(row)
          }
          if let unit = reader.evidence.strangeUnit {
            firstStranger = firstStranger ?? unit
            strangers.rows.append(row)
            if unit != firstStranger, strangers.other == nil { strangers.other = row }
          }
        } else if !hasMisfit {
          hasMisfit = !ColumnType.isMissing(cell)
        }
        guard !cell.isEmpty, !hasUnread, reader.evidence.doubtfulMark != nil || reader.times.isInDoubt else {
          return
        }
        (doubt, hasUnread) = ((row, reader.evidence.doubtfulMark), amount == nil)
      }
    }
    return doubt
  }
}
