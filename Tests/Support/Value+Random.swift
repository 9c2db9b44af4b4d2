import FacetKernel

extension Value {
  /// Any value at most `depth` deep, with text and names chosen to be awkward.
  package static func random(depth: Int = 3, using generator: inout SeededGenerator) -> Value {
    let count = Int.random(in: 0...4, using: &generator)
    switch Int.random(in: 0...(depth > 0 ? 8 : 5), using: &generator) {
    case 0: return .null
    case 1: return .bool(.random(using: &generator))
    case 2:
      return .int(Int(truncatingIfNeeded: generator.next()) >> Int.random(in: 0...63, using: &generator))
    case 3: return .double(.random(in: -1e6...1e6, using: &generator))
    case 4, 5: return .string(randomText(using: &generator))
    case 6: return .array((0..<count).map { _ in random(depth: depth - 1, using: &generator) })
    default:
      return .object(
        Object(
          (0..<count).map { _ in (randomText(using: &generator), random(depth: depth - 1, using: &generator))
          }))
    }
  }

  private static func randomText(using generator: inout SeededGenerator) -> String {
    let pieces = [
      "a", "b", "/", "~", "\"", "\\", "\n", "\r", "\0", "\u{1B}", "é", "e\u{301}", "你", "😀", "\u{2028}",
    ]
    return (0..<Int.random(in: 0...3, using: &generator))
      .compactMap { _ in pieces.randomElement(using: &generator) }.joined()
  }
}
