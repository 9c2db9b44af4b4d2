import FacetUI

// Rows are what the list shows: all of the kept lines, or those that match the filter.
extension Logs.State {
  var isFiltered: Bool { !filter.isEmpty }

  var isSearching: Bool { isFiltered && matches.searched < lines.endIndex }

  var hasCrashed: Bool { status.map { Service(status: $0, code: code).hasCrashed } ?? false }

  var rowCount: Int { isFiltered ? matches.numbers.count : lines.count }

  /// The row of the cursor's line, or if that is not shown, of the nearest after it.
  var selectedRow: Int? {
    guard rowCount > 0 else { return nil }
    guard let cursor else { return rowCount - 1 }
    let row =
      isFiltered
      ? matches.numbers.partitionIndex { $0 >= cursor } : max(cursor, lines.startIndex) - lines.startIndex
    return min(row, rowCount - 1)
  }

  /// The row's line as a terminal would leave it; or all of it, if the filter matches only what was overwritten.
  func bytes(ofRow row: Int) -> ArraySlice<UInt8>? {
    guard let line = number(ofRow: row).map({ lines[$0] }) else { return nil }
    guard isFiltered else { return line }
    var tester = LineTester(filter)
    return tester.occurs(inShown: line) ? line : line.revealingOverwritten(after: "␍") ?? line
  }

  func text(ofRow row: Int) -> String? { bytes(ofRow: row).map { String(decoding: $0, as: UTF8.self) } }

  /// All of the row's line, with its escape sequences, and a line break after each piece that was overwritten.
  func fullText(ofRow row: Int) -> String? {
    number(ofRow: row).map { String(decoding: lines[$0].revealingOverwritten() ?? lines[$0], as: UTF8.self) }
  }

  func isClipped(row: Int) -> Bool { number(ofRow: row).map(lines.isClipped) ?? false }

  /// Whether a row near the cursor is not UTF-8. To check every line would take longer than reading the log.
  var showsInvalidText: Bool {
    guard let selectedRow else { return false }
    let rows = max(selectedRow - 50, 0)...min(selectedRow + 50, rowCount - 1)
    if let first = number(ofRow: rows.lowerBound), let last = number(ofRow: rows.upperBound),
      lines.isPlainlyValid(first...last)
    {
      return false
    }
    return rows.lazy.compactMap(number).contains { number in
      // An unfinished or clipped line may end within a character.
      let line = lines[number]
      return (number < lines.firstUnfinished || source != .open) && line.count < 4_096
        && String(validating: line, as: UTF8.self) == nil
    }
  }

  mutating func select(line: Int, sticksToEnd: Bool) {
    cursor = row(ofLine: line) == rowCount - 1 && (sticksToEnd || cursor == nil) ? nil : line
  }

  mutating func take(_ log: LogSource.State) {
    if exchange(&reloadCount, with: log.reloadCount) == log.reloadCount {
      matches.forget(from: lines.firstUnfinished)
    } else {
      matches = Matches()
    }
    (lines, source, isStartSkipped, reconnection) = (
      log.lines, log.source, log.isStartSkipped, log.reconnection
    )
    (status, code, pid, since) = (
      log.service?.status, log.service?.code, log.service?.pid, log.service?.since
    )
  }

  func row(ofLine number: Int) -> Int? {
    let row = isFiltered ? matches.numbers.partitionIndex { $0 >= number } : number - lines.startIndex
    return self.number(ofRow: row) == number ? row : nil
  }

  func number(ofRow row: Int) -> Int? {
    guard (0..<rowCount).contains(row) else { return nil }
    return isFiltered ? matches.numbers[row] : lines.startIndex + row
  }
}

extension Logs.State: Sampled {
  static var samples: Samples<Self> {
    var running = Self(cursor: 1)
    let log = """
      09:14:02 \u{1B}[32mINFO\u{1B}[0m  listening on port 8080
      09:14:07 \u{1B}[33mWARN\u{1B}[0m  GET /orders took 2.4 s
      09:14:09 \u{1B}[31mERROR\u{1B}[0m GET /orders/17: no such order

      """
    running.lines.append(Array(log.utf8))
    var filtered = running
    filtered.filter = Filter("orders")
    filtered.matches.searchSome(of: filtered.lines, for: filtered.filter)
    return Samples().including([running, filtered, Self(source: .missing)])
  }
}
