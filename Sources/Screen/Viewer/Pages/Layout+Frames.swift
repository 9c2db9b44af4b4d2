extension WorkspacePage.Layout {
  /// The rectangle of each feature, in reading order. Together they cover `rect`, unless every part has a size.
  func frames(in rect: Rect) -> [Rect] {
    guard feature == nil else { return [rect] }
    var offset = 0
    return zip(children, lengths(sharing: isRow ? rect.width : rect.height)).flatMap { child, length in
      defer { offset += length }
      return child.frames(
        in: isRow
          ? Rect(x: rect.x + offset, y: rect.y, width: length, height: rect.height)
          : Rect(x: rect.x, y: rect.y + offset, width: rect.width, height: length))
    }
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
