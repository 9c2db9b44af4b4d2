/// What each row is known by from one poll to the next: a hash of its key, or among equal keys of the whole row.
struct RowIndex: Sendable {
  private let keys: [Cells]
  private let fields: [Cells]
  private var ids: [UInt64]
  /// An open hash table of rows, each one higher than its index so that zero is free.
  private var slots: [UInt32] = []

  /// With no `keys`, the key is the whole row.
  init(count: Int, keys: [Cells], fields: [Cells]) {
    (self.keys, self.fields) = (keys.isEmpty ? fields : keys, fields)
    ids = [UInt64](repeating: 0, count: count)
    ids.withUnsafeMutableBufferPointer { [keys = self.keys] ids in
      for cells in keys { cells.visit { row, cell in ids[row] = ByteHash.of(cell, seed: ids[row]) } }
    }
    let hasTwin = fillSlots()
    guard hasTwin.contains(true) else { return }
    var occurrences: [UInt64: UInt64] = [:]
    for row in ids.indices where hasTwin[row] {
      let id = ByteHash.mix(ids[row], Self.hash(row, in: fields))
      let earlier = occurrences.updateValue((occurrences[id] ?? 0) + 1, forKey: id)
      ids[row] = earlier.map { ByteHash.mix(id, $0) } ?? id
    }
    _ = fillSlots()
  }

  func id(at row: Int) -> String { String(ids[row], radix: 36) }

  func row(withID id: String) -> Int? { UInt64(id, radix: 36).flatMap(row(withHash:)) }

  /// Where a row of an earlier poll is now. Its key may since have gained or lost a twin.
  func row(like row: Int, in earlier: RowIndex) -> Int? {
    if let same = self.row(withHash: earlier.ids[row]) { return same }
    let (key, whole) = (Self.hash(row, in: earlier.keys), Self.hash(row, in: earlier.fields))
    let found = self.row(withHash: key) ?? self.row(withHash: ByteHash.mix(key, whole))
    return found.flatMap { Self.hash($0, in: fields) == whole ? $0 : nil }
  }

  private static func hash(_ row: Int, in columns: [Cells]) -> UInt64 {
    columns.reduce(0) { hash, cells in cells.withCell(at: row) { ByteHash.of($0, seed: hash) } }
  }

  private func row(withHash id: UInt64) -> Int? {
    let row = slots[Self.slot(for: id, in: slots, ids: ids)]
    return row == 0 ? nil : Int(row) - 1
  }

  /// The slot that has an id, or else the free one for it.
  @inline(__always)
  private static func slot(for id: UInt64, in slots: [UInt32], ids: [UInt64]) -> Int {
    var slot = Int(truncatingIfNeeded: id) & (slots.count - 1)
    while slots[slot] != 0, ids[Int(slots[slot]) - 1] != id { slot = (slot + 1) & (slots.count - 1) }
    return slot
  }

  /// Returns for each row whether another has its id.
  private mutating func fillSlots() -> [Bool] {
    var slots = [UInt32](repeating: 0, count: 2 << (Int.bitWidth - ids.count.leadingZeroBitCount))
    var hasTwin = [Bool](repeating: false, count: ids.count)
    for (row, id) in ids.enumerated() {
      let slot = Self.slot(for: id, in: slots, ids: ids)
      if slots[slot] == 0 {
        slots[slot] = UInt32(row + 1)
      } else {
        (hasTwin[row], hasTwin[Int(slots[slot]) - 1]) = (true, true)
      }
    }
    self.slots = slots
    return hasTwin
  }
}
