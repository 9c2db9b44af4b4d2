/// One value of each record, with the type that they share.
struct Column: Sendable {
  /// So many cells tell a first type, which is enough to draw a column by.
  private static let sampleSize = 400

  /// What settings and the state's `row` call it.
  var name: String
  var title: String
  let cells: Cells
  private(set) var type = ColumnType.text
  /// Whether all of its cells are numbers with no marks between their digits, which line up on the right.
  private(set) var isRightAligned = false
  /// How its kept amounts are written, unless that is as they were printed.
  var style: NumberStyle?
  /// Its width in cells, if a setting gives one.
  var width: Int?
  var isHidden = false

  private var conventions = AmountReader.Conventions()
  /// Whether the type is that of a sample, and has yet to be held to all the cells.
  private var isProvisional = false
  /// Present once ``keepAmounts()`` has been called. Most columns are only ever shown, and need none.
  private var kept: Amounts?

  /// Creates a column of text.
  init(_ name: String, title: String? = nil, cells: Cells) {
    (self.name, self.title, self.cells) = (name, title ?? name, cells)
  }

  var count: Int { cells.count }

  /// Takes time in proportion to the rows, unless they are kept.
  var amounts: Amounts { kept ?? Amounts(of: cells, as: type, conventions) }

  /// Reads every cell. If some do not fit a provisional type, all of them decide anew.
  mutating func keepAmounts() {
    guard type != .text else { return }
    kept = amounts
    guard exchange(&isProvisional, with: false), kept?.hasMisfit == true else { return }
    let fitting = ColumnType(fitting: cells, in: Array(0..<count), earlier: type, conventions)
    if fitting != type { (type, kept) = (fitting, Amounts(of: cells, as: fitting, conventions)) }
  }

  /// Gives it the type that is `declared`, or else the one that its cells fit.
  mutating func settle(
    declared: ColumnType?, earlier: ColumnType? = nil, _ conventions: AmountReader.Conventions = .init(),
    skipping skipped: Set<Int> = []
  ) {
    (self.conventions, kept) = (conventions, nil)
    self.conventions.isDeclared = declared != nil
    let sample = sampledRows().filter { !skipped.contains($0) }
    isProvisional = declared == nil && count > Self.sampleSize
    type = declared ?? ColumnType(fitting: cells, in: sample, earlier: earlier, conventions)
    // Only a column that is plainly text is spared a look at all of its cells.
    if isProvisional, type == .text,
      ColumnType(fitting: cells, in: sample, earlier: nil, share: 0.25, conventions) != .text
    {
      type = ColumnType(
        fitting: cells, in: (0..<count).filter { !skipped.contains($0) }, earlier: earlier, conventions)
    }
    let filled = sample.map { row in
      cells.withCell(at: row) { String(decoding: $0.prefix(80), as: UTF8.self) }
    }
    .filter { !$0.isEmpty }
    isRightAligned = declared != .text && !filled.isEmpty && filled.allSatisfy(Self.isPlainNumber)
  }

  /// From each of many stretches of rows, one that has a value. It is found by a hash, so no pattern of rows is missed.
  private func sampledRows() -> [Int] {
    let step = count / (Self.sampleSize + 1) + 1
    guard step > 1 else { return Array(0..<count) }
    return stride(from: 0, to: count, by: step).compactMap { start in
      let length = min(step, count - start)
      let first = Int(ByteHash.mix(0, UInt64(start)) % UInt64(length))
      return (0..<length).lazy.map { start + (first + $0) % length }.first {
        !cells.withCell(at: $0, ColumnType.isMissing)
      }
    }
  }

  /// Gives it another type, and the unit of its bare numbers.
  mutating func declare(_ type: ColumnType, bareUnit: ScaledUnit?) {
    (self.type, isProvisional, kept) = (type, false, nil)
    (conventions.bareUnit, conventions.isDeclared) = (bareUnit ?? conventions.bareUnit, true)
  }

  /// A cell's amount in the unit that it was written in, for a gauge or a message.
  func reading(at row: Int, among amounts: Amounts) -> Reading {
    let text = cells.text(at: row)
    guard let amount = amounts[row] else { return Reading(text: text) }
    let rest = Numeral.start(of: text.drop { !$0.isDigit })?.rest.drop(while: \.isWhitespace) ?? ""
    let symbol = rest.prefix { $0.isLetter || $0 == "/" && (rest.hasSuffix("/s") || rest.hasSuffix("/sec")) }
    let written = ScaledUnit(symbol, as: type).flatMap { $0.type == type ? $0 : nil }
    let bare = conventions.bareUnit?.type == type ? conventions.bareUnit : nil
    let unit = written ?? bare ?? type.baseUnit
    // A database writes its intervals now in days and now in hours.
    let hasSeveralUnits =
      type == .duration && bare == nil
      && (written == nil || conventions.isDeclared || text.first == "P" || rest.contains(where: \.isDigit))
    return Reading(
      value: unit.map { ScaledUnit.rounded(amount / $0.factor) } ?? amount,
      total: type == .percent ? 100 : Quantity(text[...], usual: .point)?.total, text: text, unit: unit,
      symbol: hasSeveralUnits ? Judge.severalUnits : unit?.symbol ?? "")
  }

  /// No screen shows more of a cell than its start, and a line break in it would hide the rest.
  func shownText(at row: Int) -> Text {
    if let style, let kept, case let reading = reading(at: row, among: kept), let amount = reading.value {
      return Text(
        type == .time ? Date(timeIntervalSince1970: amount).ISO8601Format() : style.text(of: reading))
    }
    if let text = cells.styled[row] { return text }
    let text = cells.text(at: row)
    let isSimple = text.utf8.count <= 1_000 && !text.utf8.contains(UInt8(ascii: "\n"))
    return Text(
      isSimple ? text : text.prefix(1_000).split(whereSeparator: \.isNewline).joined(separator: " "))
  }

  private static func isPlainNumber(_ cell: String) -> Bool {
    cell.utf8.allSatisfy(\.isDigit)
      || !cell.dropLast().contains { " ,'−".contains($0) || $0.isCurrencySymbol }
        && Quantity(cell[...]) != nil
  }
}

extension [Column] {
  /// The one with a name: exactly, or else in any letter case if only one can be meant.
  func index(named name: String) -> Int? {
    if let exact = firstIndex(where: { $0.name == name }) { return exact }
    let alike = indices.filter { self[$0].name.lowercased() == name.lowercased() }
    return alike.count == 1 ? alike[0] : nil
  }

  subscript(name: String) -> Column? { index(named: name).map { self[$0] } }

  func absence(of name: String) -> FacetError {
    FacetError(.notFound, "no column is called “\(name)”; there are \(map(\.name).abridgedList)")
  }
}
