import FacetScreen

/// The same keys in one view, with a tiny content that just overfills the screen, and with a large one.
struct Comparison {
  let name: String
  /// Pressed first, and not timed.
  var preparation: [String] = []
  /// They should leave the view as they found it.
  let keys: [String]
  let view: (_ isLarge: Bool) -> AnyView

  /// The microseconds from a key to its cells, in the quickest of several rounds, which is the one least disturbed.
  func time(isLarge: Bool) throws -> Double {
    let (surface, grid) = (Surface(ViewTree(view(isLarge))), Grid(size: Size(width: 80, height: 24)))
    func press(_ keys: [Key]) throws {
      for key in keys {
        surface.draw(into: grid, in: grid.bounds, appearance: Appearance())
        guard surface.handle(key) else { throw FacetError(.invalid, "\(name): nothing took \(key)") }
      }
    }
    try press(preparation.map(Key.init(parsing:)))
    let round = try repeatElement(keys.map(Key.init(parsing:)), count: 40 / keys.count + 1).flatMap(\.self)
    let times = try (0..<10).map { _ in try ContinuousClock().measure { try press(round) }.inSeconds }
    return (times.min() ?? 0) * 1e6 / Double(round.count)
  }
}
