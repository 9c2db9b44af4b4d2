extension String {
  /// The text with each control character written as an escape, so that it is safe on one terminal line.
  package var printable: String {
    unicodeScalars.reduce(into: "") { text, scalar in
      switch scalar.value {
      case 0x09: text += "\\t"
      case 0x0A: text += "\\n"
      case 0x0D: text += "\\r"
      case 0..<0x20, 0x7F...0x9F: text += "\\u{\(String(scalar.value, radix: 16))}"
      default: text.unicodeScalars.append(scalar)
      }
    }
  }

  /// The text as a message quotes it: printable, shortened if long, in single quotes.
  package var quoted: String { "'\(shortened(to: 120).printable)'" }

  /// The first `limit` Unicode scalars, and an ellipsis if there are more.
  package func shortened(to limit: Int) -> String {
    let shown = String(unicodeScalars.prefix(limit))
    return shown.utf8.count < utf8.count ? shown + "…" : self
  }

  /// The candidate that this is most likely a slip for.
  package func nearestMatch(in candidates: some Sequence<String>) -> String? {
    guard utf8.count <= 64 else { return nil }
    let typed = Array(lowercased().unicodeScalars)
    let tolerance = Swift.max(1, (typed.count + 1) / 3)
    return candidates.lazy
      .filter { abs($0.unicodeScalars.count - typed.count) <= tolerance }
      .map { (name: $0, distance: editDistance(typed, Array($0.lowercased().unicodeScalars))) }
      .filter { $0.distance <= tolerance && $0.distance < typed.count }
      .min { $0.distance < $1.distance }?.name
  }

  /// The end of a message about an unknown name: a near match, or else the choices if they are few.
  ///
  ///     "unknown setting \(name.quoted)\(name.suggestion(from: names))"
  package func suggestion(from candidates: [String]) -> String {
    if let match = nearestMatch(in: candidates) { return "; did you mean \(match.quoted)?" }
    guard (1...12).contains(candidates.count) else { return "" }
    let choices = candidates.map(\.printable).joined(separator: ", ")
    return candidates.count == 1 ? "; expected \(choices)" : "; expected one of \(choices)"
  }
}

/// Counts insertions, deletions, substitutions and swaps of neighbours.
private func editDistance(_ left: [Unicode.Scalar], _ right: [Unicode.Scalar]) -> Int {
  var earlier: [Int] = []
  var previous = Array(0...right.count)
  for (row, scalar) in left.enumerated() {
    var current = [row + 1]
    for (column, other) in right.enumerated() {
      var cost = min(
        previous[column + 1] + 1, current[column] + 1, previous[column] + (scalar == other ? 0 : 1))
      if row > 0, column > 0, scalar == right[column - 1], left[row - 1] == other {
        cost = min(cost, earlier[column - 1] + 1)
      }
      current.append(cost)
    }
    (earlier, previous) = (previous, current)
  }
  return previous[right.count]
}
