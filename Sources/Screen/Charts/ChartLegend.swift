/// Where the entries of a legend go. Labels are cut before entries are left out, and those left out are counted.
struct ChartLegend {
  struct Entry {
    /// `nil` for the count of those that are left out.
    let series: Int?
    var label: String
    let reading: String

    /// With the series' mark.
    var width: Int {
      (series == nil ? 0 : 2) + label.cellWidth + reading.cellWidth
        + (label.isEmpty || reading.isEmpty ? 0 : 1)
    }
  }

  typealias Place = (entry: Entry, point: Point)

  private static var gap: Int { 2 }
  /// A shorter label would no longer say which series it is.
  private static var leastLabelWidth: Int { 12 }

  let entries: [Entry]
  let room: Size
  let ellipsis: String

  var places: [Place] {
    let widest = min(room.width, entries.reduce(0) { max($0, $1.label.cellWidth) })
    var placed: [Place] = []
    for limit in stride(from: widest, through: min(widest, Self.leastLabelWidth), by: -1) {
      let cut = entries.map { shortened($0, to: limit) }
      placed = flow(cut)
      // Two labels that are cut to the same words are worse than one left out.
      let next = Set(entries.map { shortened($0, to: limit - 1).label })
      if placed.count == entries.count || next.count < Set(cut.map(\.label)).count { break }
    }
    guard placed.count < entries.count else { return placed }
    for count in stride(from: placed.count, through: 1, by: -1) {
      let rest = Entry(series: nil, label: "+\(entries.count - count) more", reading: "")
      let counted = flow(placed.prefix(count).map(\.entry) + [rest])
      if counted.count > count { return counted }
    }
    return placed
  }

  private func shortened(_ entry: Entry, to limit: Int) -> Entry {
    let cells = min(limit, room.width - (entry.width - entry.label.cellWidth))
    return Entry(
      series: entry.series, label: entry.label.truncated(toCells: max(1, cells), ellipsis: ellipsis),
      reading: entry.reading)
  }

  /// As many as fit whole, from the first on.
  private func flow(_ entries: [Entry]) -> [Place] {
    var (places, next) = ([Place](), Point(x: 0, y: 0))
    for entry in entries {
      if next.x + entry.width > room.width { next = Point(x: 0, y: next.y + 1) }
      guard next.y < room.height, entry.width <= room.width else { break }
      places.append((entry, next))
      next.x += entry.width + Self.gap
    }
    return places
  }
}
