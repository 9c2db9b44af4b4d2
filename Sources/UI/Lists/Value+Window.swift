extension Value {
  /// The rows that a `window` event asks for.
  package var window: Range<Int> {
    get throws(FacetError) {
      let limit = 10_000
      guard let start = self["start"]?.int, let count = self["count"]?.int, start >= 0, count >= 0 else {
        throw FacetError(
          .invalid, "a window is {start, count}, with neither below zero; found \(summary)")
      }
      guard count <= limit else { throw FacetError(.invalid, "a window holds at most \(limit) rows") }
      let first = min(start, .max - limit)
      return first..<(first + count)
    }
  }
}
