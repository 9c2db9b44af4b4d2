extension WorkspacePage.Layout {
  private static let leastCell = Size(width: 36, height: 5)

  var hasGrid: Bool { isGrid || children.contains(where: \.hasGrid) }

  /// The rectangle of each feature, in reading order. Together they cover `rect`, unless every part has a size or
  /// a grid's last row is short. A grid with too many rows shows those around `focus`, and the others are empty.
  func frames(in rect: Rect, focus: String? = nil) -> [Rect] {
    guard feature == nil else { return [rect] }
    let places = isGrid ? cells(in: rect, focus: focus) : strips(in: rect)
    return zip(children, places).flatMap { $0.frames(in: $1, focus: focus) }
  }

  private func strips(in rect: Rect) -> [Rect] {
    var offset = 0
    return lengths(sharing: isRow ? rect.width : rect.height).map { length in
      defer { offset += length }
      return isRow
        ? Rect(x: rect.x + offset, y: rect.y, width: length, height: rect.height)
        : Rect(x: rect.x, y: rect.y + offset, width: rect.width, height: length)
    }
  }

  private func cells(in rect: Rect, focus: String?) -> [Rect] {
    func dividing(_ count: Int, by size: Int) -> Int { (count + size - 1) / size }
    let width = children.map { $0.size ?? Self.leastCell.width }.max() ?? 1
    let rows = dividing(children.count, by: max(rect.width / width, 1))
    // As few as keep that many rows, so that four panes stand two by two rather than three and one.
    let columns = dividing(children.count, by: max(rows, 1))
    let height = (children.map(\.depth).max() ?? 1) * Self.leastCell.height
    let shownRows = (rect.height / height).clamped(1, max(rows, 1))
    let focusedRow = (children.firstIndex { $0.features.contains(focus ?? "") } ?? 0) / max(columns, 1)
    let top = min(focusedRow / shownRows * shownRows, rows - shownRows)
    return children.indices.map { index in
      let (row, column) = (index / columns - top, index % columns)
      guard (0..<shownRows).contains(row) else { return .zero }
      let (x, y) = (rect.width * column / columns, rect.height * row / shownRows)
      return Rect(
        x: rect.x + x, y: rect.y + y, width: rect.width * (column + 1) / columns - x,
        height: rect.height * (row + 1) / shownRows - y)
    }
  }

  /// How many panes stand above one another in it.
  private var depth: Int {
    feature != nil ? 1 : isRow ? children.map(\.depth).max() ?? 1 : children.reduce(0) { $0 + $1.depth }
  }

  /// Parts with a size are served first, in order. The others share the rest by weight.
  private func lengths(sharing total: Int) -> [Int] {
    var spare = total
    let fixed = children.map { child in
      child.size.map { size in
        let length = min(max(size, 0), spare)
        spare -= length
        return length
      }
    }
    // The bounds keep the sum finite and above zero.
    let weights = children.map { $0.size != nil ? 0 : $0.weight > 1e-9 ? min($0.weight, 1e9) : 1e-9 }
    let sum = weights.reduce(0, +)
    var (passed, edge) = (0.0, 0)
    return zip(fixed, weights).map { length, weight in
      if let length { return length }
      // Rounding the edges, rather than the lengths, loses no cell.
      passed += weight
      let start = edge
      edge = Int((Double(spare) * passed / sum).rounded())
      return edge - start
    }
  }
}
