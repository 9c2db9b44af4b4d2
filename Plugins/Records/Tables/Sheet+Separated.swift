extension Sheet {
  /// A header is looked for below this many lines at most.
  static let captionLimit = 12
  static let missingHeader = "`header` names a line past the end of the output"

  /// Reads CSV or TSV in UTF-8. With no `separator`, the lines tell which it is.
  init(separated bytes: [UInt8], separator: UInt8?, header: Header) throws(FacetError) {
    self.init()
    guard !bytes.prefix(2).contains(0) else {
      throw FacetError(.invalid, "this is not UTF-8 text; set `encoding`, perhaps to UTF-16LE")
    }
    try bytes.withUnsafeBufferPointer { bytes throws(FacetError) in
      var scanner = SeparatedScanner(bytes)
      let sample = try takeCaption(from: &scanner, separator: separator, header: header)
      try takeRecords(from: &scanner, hasHeader: header != .none, sample: sample)
    }
    findTotal()
  }

  /// Settles how the records are written, and leaves the scanner at the first.
  private mutating func takeCaption(
    from scanner: inout SeparatedScanner, separator: UInt8?, header: Header
  ) throws(FacetError) -> SeparatedSample {
    // Excel obeys a first line such as `sep=;`.
    let isDeclared =
      scanner.bytes.starts(with: "sep=".utf8) && scanner.bytes.offset(ofBreakOr: .newline, from: 0) == 5
    let declared = isDeclared && header != .line(1) ? scanner.takeLine().last : nil
    var above: [String] = []
    if case .line(let number) = header, !scanner.bytes.isEmpty {
      while scanner.line < number, !scanner.isAtEnd {
        let line = scanner.takeLine()
        if above.count < Self.captionLimit { above.append(String(decoding: line, as: UTF8.self)) }
      }
      guard !scanner.isAtEnd else { throw FacetError(.invalid, Self.missingHeader) }
    }
    let (sample, doubt) =
      (separator ?? declared).map { SeparatedSample.named($0, from: scanner, header: header) }
      ?? SeparatedSample.best(from: scanner, header: header)
    var titleLines = above.map {
      $0.split { $0.asciiValue == sample.separator && $0.isASCII }.joined(separator: " ")
    }
    if let first = sample.records.dropFirst(header == .found ? sample.headerIndex : 0).first {
      titleLines += sample.records.prefix { $0.line < first.line }.map {
        $0.values.filter { !$0.isEmpty }.joined(separator: " ")
      }
      while scanner.line < first.line { _ = scanner.takeLine() }
      scanner.width = first.values.count
    }
    (scanner.separator, scanner.isPadded) = (sample.separator, sample.isPadded)
    (caption, warnings) = (titleLines.filter { !$0.isEmpty }.map(Text.init(ansi:)), doubt.map { [$0] } ?? [])
    decimalMark = sample.decimalMark
    return sample
  }

  private mutating func takeRecords(
    from scanner: inout SeparatedScanner, hasHeader: Bool, sample: SeparatedSample
  ) throws(FacetError) {
    let bytes = scanner.bytes
    let hasColors = bytes.offset(ofNext: .escape, from: 0) < bytes.count
    var writer = SheetWriter(width: 0, sourceSize: bytes.count)
    var first: (line: Int, count: Int, usedCount: Int)?
    var (text, isEven) = ([UInt8](), true)
    while !scanner.isAtEnd {
      let line = scanner.line
      try scanner.takeRecord()
      guard scanner.usedCount > 0 else { continue }
      if let first {
        if isEven, scanner.usedCount > first.count || scanner.cells.count < first.usedCount {
          isEven = false
          warnings.append(
            "line \(line) has \(scanner.cells.count) values, and line \(first.line) has \(first.count)")
        }
      } else {
        first = (line, scanner.cells.count, scanner.usedCount)
        if hasHeader {
          titles = scanner.cells.prefix(scanner.usedCount).map { cell in
            scanner.unescape(cell.isQuoted ? cell : .init(range: bytes.trimming(cell.range)), into: &text)
            return String(strippingANSI: text)
          }
          writer = SheetWriter(width: titles.count, sourceSize: bytes.count)
          units = sample.units(belowLine: line)
          if !units.isEmpty {
            repeat { try scanner.takeRecord() } while scanner.usedCount == 0 && !scanner.isAtEnd
          }
          continue
        }
      }
      let width = max(scanner.usedCount, min(scanner.cells.count, writer.columns.count))
      try writer.startRow(width: width, endingAt: scanner.offset)
      for column in 0..<width {
        let cell = scanner.cells[column]
        if hasColors, bytes[cell.range].contains(.escape) {
          scanner.unescape(cell, into: &text)
          writer.add(Text(ansi: String(decoding: text, as: UTF8.self)), to: column)
        } else if cell.isEscaped {
          scanner.unescape(cell, into: &text)
          text.withUnsafeBufferPointer { writer.add($0, to: column) }
        } else {
          writer.add(bytes.part(cell.range), to: column)
        }
      }
    }
    columns = writer.columns
    titles += repeatElement("", count: columns.count - titles.count)
  }
}
