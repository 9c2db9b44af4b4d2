extension Column {
  /// Rows in the order of this column: cells with an amount, then other texts as a person would list them, then empty
  /// cells. Equal rows keep their order.
  func order(isDescending: Bool) -> (rows: [UInt32], problem: String?) {
    var column = self
    if type.isNumeric || type == .time { column.keepAmounts() }
    return column.settledOrder(isDescending: isDescending)
  }

  private func settledOrder(isDescending: Bool) -> (rows: [UInt32], problem: String?) {
    let amounts = type.isNumeric || type == .time ? amounts : nil
    let (values, rows) = (amounts?.values ?? [], 0..<UInt32(count))
    let flip: UInt64 = isDescending ? .max : 0
    var (numbered, worded, empty) = ([RadixSort.Entry](), [RadixSort.Entry](), [UInt32]())
    if values.isEmpty { worded.reserveCapacity(rows.count) } else { numbered.reserveCapacity(rows.count) }
    var hasRounded = false
    for row in rows {
      if !values.isEmpty, let value = amounts?[Int(row)] ?? infinity(at: Int(row)) {
        // With its sign turned, or for a negative all of its bits, a double's pattern has the double's order.
        let bits = (value + 0).bitPattern
        numbered.append(.init(key: (bits >> 63 == 0 ? bits | 1 << 63 : ~bits) ^ flip, row: row))
        hasRounded = hasRounded || value >= 0x1p53
      } else if cells.range(at: Int(row)).isEmpty {
        empty.append(row)
      } else {
        worded.append(.init(key: 0, row: row))
      }
    }
    RadixSort.sort(&numbered, in: numbered.indices)
    if hasRounded {
      // Long ids can have one amount, and only their digits tell them apart.
      let ties = RadixSort.ties(in: numbered, numbered.indices).filter {
        values[Int(numbered[$0.lowerBound].row)] >= 0x1p53
      }
      sortByText(&numbered, in: ties, flip: flip)
    }
    sortByText(&worded, in: [worded.indices], flip: flip)
    return (numbered.map(\.row) + worded.map(\.row) + empty, amounts?.problem)
  }

  /// It is no reading, but it has a place.
  private func infinity(at row: Int) -> Double? {
    cells.withCell(at: row) { cell in
      var text = ByteScanner(cell)
      let sign: Double = !text.take("+") && text.take("-") ? -1 : 1
      return (text.take(text: "infinity") || text.take(text: "inf")) && text.isAtEnd ? sign * .infinity : nil
    }
  }

  /// Sorts by eight bytes of the keys at a time, and goes on only where those are equal.
  private func sortByText(_ entries: inout [RadixSort.Entry], in ranges: [Range<Int>], flip: UInt64) {
    guard ranges.contains(where: { $0.count > 1 }) else { return }
    var keys = SortKey(type, capacity: type.isNumeric ? 0 : cells.bytes.count + 2 * count)
    var places = [(start: UInt32, end: UInt32)](repeating: (0, 0), count: count)
    for index in ranges.joined() {
      let (row, start) = (Int(entries[index].row), UInt32(truncatingIfNeeded: keys.bytes.count))
      cells.withCell(at: row) { keys.append($0) }
      places[row] = (start, UInt32(truncatingIfNeeded: keys.bytes.count))
    }
    var waiting = ranges.map { (range: $0, offset: 0) }
    keys.bytes.withUnsafeBytes { bytes in
      while let (range, offset) = waiting.popLast(), !Task.isCancelled {
        for index in range {
          let place = places[Int(entries[index].row)]
          let (start, end) = (Int(place.start) + offset, Int(place.end))
          var key: UInt64 = 0
          if start + 8 <= end {
            key = bytes.loadUnaligned(fromByteOffset: start, as: UInt64.self).bigEndian
          } else {
            for position in start..<start + 8 {
              key = key << 8 | UInt64(position < end ? bytes[position] : 0)
            }
          }
          entries[index].key = key ^ flip
        }
        RadixSort.sort(&entries, in: range)
        for tie in RadixSort.ties(in: entries, range) where (entries[tie.lowerBound].key ^ flip) & 255 != 0 {
          waiting.append((tie, offset + 8))
        }
      }
    }
  }
}
