extension [LineChart.Point] {
  /// Fewer points that draw the same outline: of each of so many equal slices along the bottom, the highest, the
  /// lowest and the gaps. The first and the last stay, as do all if there are no more than two for each slice.
  public func thinned(toSlices slices: Int) -> [LineChart.Point] {
    let points = allSatisfy(\.x.isFinite) ? self : filter(\.x.isFinite)
    guard slices > 0, points.count / 2 > slices else { return points }
    let (low, high) = points.reduce((Double.infinity, -Double.infinity)) {
      (Swift.min($0.0, $1.x), Swift.max($0.1, $1.x))
    }
    // Halved, since the difference of two finite numbers may not be finite.
    let span = high / 2 - low / 2
    func slice(at index: Int) -> Int {
      span > 0 ? Swift.min(slices - 1, Int((points[index].x / 2 - low / 2) / span * Double(slices))) : 0
    }
    var (kept, start) = ([points[0]], 1)
    while start < points.count - 1 {
      let current = slice(at: start)
      let end = (start..<points.count - 1).first { slice(at: $0) != current } ?? points.count - 1
      kept += points.outline(of: start..<end).map { points[$0] }
      start = end
    }
    return kept + points.suffix(1)
  }

  /// The indices, in order, of the lowest point, the highest, and the first and the last gap.
  private func outline(of range: Range<Int>) -> [Int] {
    var (lowest, highest, firstGap, lastGap): (Int?, Int?, Int?, Int?)
    var (low, high) = (Double.infinity, -Double.infinity)
    for index in range {
      guard let y = self[index].y, y.isFinite else {
        (firstGap, lastGap) = (firstGap ?? index, index)
        continue
      }
      if y < low { (low, lowest) = (y, index) }
      if y >= high { (high, highest) = (y, index) }
    }
    return Set([lowest, highest, firstGap, lastGap].compactMap(\.self)).sorted()
  }
}

extension [Double?] {
  /// Exactly `count` values, unless there are none. Where one stands for several, it is the furthest from the mean.
  package func resampled(to count: Int) -> [Double?] {
    guard !isEmpty, count > 0 else { return [] }
    let known = compactMap(\.self).filter(\.isFinite)
    let mean = known.reduce(0) { $0 + $1 / Double(known.count) }
    return (0..<count).map { index in
      let start = index * self.count / count
      let end = Swift.max(start + 1, (index + 1) * self.count / count)
      return self[start..<end].lazy.compactMap(\.self).filter(\.isFinite).max {
        abs($0 - mean) < abs($1 - mean)
      }
    }
  }
}
