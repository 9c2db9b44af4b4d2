/// Gives the bytes of a line's cells, or `nil` if they could only be guessed. It is given the rows in order.
typealias Divider = (PrintedLine) -> [Range<Int>]?

/// Where the table is in what a program printed, and how its lines divide, as a sample of them tells.
struct PrintedTable {
  /// The last of so many columns holds the rest of a line.
  static let columnLimit = 64
  /// The sample has this many of the first lines, and about as many from the rest.
  private static let sampleSize = 200

  /// The indices of the lines above the header.
  let caption: [Int]
  /// It is empty where a column has none.
  private(set) var titles: [String] = []
  /// The index of the first line that may be a row.
  let firstRow: Int
  /// Why the header may be another line, if it may.
  private(set) var doubt: String?
  private(set) var unit = ColumnUnit.cells
  private(set) var makeDivider: () -> Divider = { { $0.fields } }

  /// The header, or else the first row.
  private let top: PrintedLine?
  private let hasHeader: Bool

  init(_ output: PrintedOutput, header: Sheet.Header) {
    let start: Int
    (start, hasHeader) = TitleLine.position(in: output, header: header)
    caption = (0..<min(start, Self.sampleSize)).filter { output.line(at: $0).isText }
    let sample = Self.sample(of: output, from: start)
    let all = (hasHeader ? sample : Self.widening(sample, in: output, from: start)).map(output.line)
    top = all.first(where: \.isText) ?? all.first { !$0.words.isEmpty }
    firstRow = hasHeader ? top.map { $0.index + 1 } ?? output.count : start
    guard var top else { return }
    let rows = all.filter { $0.index >= firstRow && isRow($0) }
    if hasHeader, rows.count > 1, !rows.contains(where: { $0.utf8.contains(.bar) }) {
      top.dropBarsBeforeWords()
    }
    let lines = hasHeader ? [top] + rows : rows
    guard !lines.isEmpty else { return }

    let isTight =
      !hasHeader && (header == .found || lines.allSatisfy { $0.fileNameStart != nil || $0.hasTightDate })
    let delimited =
      (isTight ? Gutters.dividerAtEvery(lines) : nil)
      ?? Delimiters.divider(for: lines, hasHeader: hasHeader)
    guard hasHeader else {
      let divide = delimited ?? Gutters.divider(for: lines)
      makeDivider = { divide }
      return
    }
    if header == .found { doubt = TitleLine.doubt(about: rows) }
    let rule = all.first { $0.index == firstRow && !$0.words.isEmpty && !isRow($0) }
    // What follows a blank line or a rule may be a legend or another table, so it has no say in the layout.
    let firstBreak = all.first { $0.index > rows.first?.index ?? .max && !isRow($0) }?.index ?? .max
    let positions = { [top] in Positions(header: top, rows: rows.filter { $0.index < firstBreak }, rule: rule)
    }
    let cells: [Range<Int>]
    if let delimited, let header = delimited(top) {
      cells = header
      makeDivider = { delimited }
      // Padded lines can be divided by their gaps too, until one comes that has an empty cell.
      if all.count < output.count - start, !top.utf8.contains(.tab), case let positions = positions(),
        positions.titles == header
      {
        (unit, makeDivider) = (positions.unit, { positions.makeDivider(otherwise: delimited) })
      }
    } else {
      let positions = positions()
      (cells, unit, makeDivider) = (positions.titles, positions.unit, { positions.makeDivider() })
    }
    if cells.count == 1, top.words.count > 1, rows.count > 1,
      rows.allSatisfy({ $0.words.count == top.words.count })
    {
      doubt =
        doubt
        ?? "each line is read as one cell; if its words are columns, put tabs or two spaces between them"
    }
    titles = cells.prefix(Self.columnLimit).map(top.text)
    if cells.count > Self.columnLimit {
      titles[Self.columnLimit - 1] = top.text(
        at: cells[Self.columnLimit - 1].lowerBound..<top.words.bytes.upperBound)
    }
  }

  /// Blank lines and rules are no rows. But dashes that keep to the first column are a value, such as a file's name.
  func isRow(_ line: PrintedLine) -> Bool {
    guard line.isRule, let top, let first = line.words.first else { return !line.words.isEmpty }
    guard line.utf8.allSatisfy(UTF8.isASCII), line.words.dropFirst().allSatisfy({ $0.place.count == 1 }),
      Set(line.utf8[first.bytes]).count == 1
    else { return false }
    if let second = top.phrases.dropFirst().first { return first.end < second.place.lowerBound - 1 }
    return !hasHeader || line.index > firstRow || first.end < top.words.place.upperBound
  }

  /// The first lines, and others spread evenly from there to the next blank one.
  private static func sample(of output: PrintedOutput, from start: Int) -> [Int] {
    let head = start..<min(start + sampleSize, output.count)
    let end = (head.upperBound..<output.count).first { output[$0].isEmpty } ?? output.count
    return Array(head) + stride(from: head.upperBound, to: end, by: (end - head.upperBound) / sampleSize + 1)
  }

  /// With no titles, a gutter must be blank in every line. So this adds each line that has something where no
  /// line before it had.
  private static func widening(_ sample: [Int], in output: PrintedOutput, from start: Int) -> [Int] {
    var (indices, line, isFilled) = (Set(sample), PrintedLine(), Array(repeating: false, count: 1_024))
    for index in start..<output.count {
      if index.isMultiple(of: 1_024), Task.isCancelled { break }
      _ = output.read(index, into: &line, unit: .cells)
      guard line.isText else { continue }
      for word in line.words {
        for position in word.place.clamped(to: isFilled.indices) where !isFilled[position] {
          isFilled[position] = true
          indices.insert(index)
        }
      }
    }
    return indices.sorted()
  }
}
