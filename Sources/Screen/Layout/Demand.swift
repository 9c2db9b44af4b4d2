/// The room that something asks for in one direction.
struct Demand: Equatable {
  /// Below this it is cut off.
  var minimum: Int
  /// What shows all of it.
  var ideal: Int
  var maximum = lengthLimit
  /// Its share of the spare room.
  var grow = 0

  init(minimum: Int, ideal: Int) {
    self.ideal = min(ideal, lengthLimit)
    self.minimum = min(minimum, self.ideal)
  }

  init(_ length: Int) { self.init(minimum: length, ideal: length) }

  /// What it gets before any spare room is shared out. What grows gets only its share, whatever it holds, so equal
  /// weights give equal sizes.
  var wanted: Int { grow > 0 ? minimum : ideal }

  /// The demand of two things, one after the other.
  func followed(by other: Demand) -> Demand {
    Demand(minimum: minimum + other.minimum, ideal: ideal + other.ideal)
  }

  /// The demand of two things in the same room.
  func overlapping(_ other: Demand) -> Demand {
    Demand(minimum: max(minimum, other.minimum), ideal: max(ideal, other.ideal))
  }
}

extension [Demand] {
  var total: Demand { reduce(Demand(0)) { $0.followed(by: $1) } }

  /// A length for each, together no more than `room`.
  ///
  /// Those that grow share what the others leave, by weight. Where room is short the longest shrink first,
  /// and when all are at their minimum the last are cut off.
  func lengths(in room: Int) -> [Int] {
    let room = room.clamped(0, lengthLimit)
    if reduce(0, { $0 + $1.wanted }) <= room {
      let heaviest = reduce(0) { Swift.max($0, $1.grow) }
      guard heaviest > 0 else { return map(\.wanted) }
      return filling(room, levels: room * heaviest) { demand, level in
        (level * demand.grow / heaviest).clamped(demand.wanted, demand.maximum)
      }
    }
    if reduce(0, { $0 + $1.minimum }) <= room {
      return filling(room, levels: room) { demand, level in level.clamped(demand.minimum, demand.wanted) }
    }
    var left = room
    return map { demand in
      let length = Swift.min(demand.minimum, left)
      left -= length
      return length
    }
  }

  /// Raises a common level for as long as the lengths fit. Each level adds at most one cell to each.
  private func filling(_ room: Int, levels: Int, length: (Demand, _ level: Int) -> Int) -> [Int] {
    func total(at level: Int) -> Int { reduce(0) { $0 + length($1, level) } }
    let low = (0..<Swift.max(levels, 0)).partitionIndex { total(at: $0 + 1) > room }
    var spare = room - total(at: low)
    return map { demand in
      let base = length(demand, low)
      let extra = Swift.min(spare, length(demand, low + 1) - base)
      spare -= extra
      return base + extra
    }
  }
}
