import FacetUI

/// Circles as outlines of Braille dots, of which each cell has two across and four down.
struct Drawing: View {
  /// Where each dot is from the middle of its cell, in the order of the bits of a Braille character.
  private static let dots: [(x: Double, y: Double)] = [
    (-0.25, -0.75), (-0.25, -0.25), (-0.25, 0.25), (0.25, -0.75), (0.25, -0.25), (0.25, 0.25),
    (-0.25, 0.75), (0.25, 0.75),
  ]

  let circles: [Circle]
  let selection: Int?

  var body: some View { Canvas(fill + outlines) }

  private var fill: [Canvas.Mark] {
    guard let selection, circles.indices.contains(selection) else { return [] }
    let filled = circles[selection]
    return filled.cells.filter(filled.contains).map { Canvas.Mark(Text("░").color(.muted), at: $0) }
  }

  private var outlines: [Canvas.Mark] {
    var patterns: [Position: UInt32] = [:]
    for circle in circles {
      for cell in circle.cells {
        for (bit, dot) in Self.dots.enumerated()
        where abs(circle.distance(to: cell, offset: dot) - circle.diameter / 2) <= 0.25 {
          patterns[cell, default: 0x2800] |= 1 << bit
        }
      }
    }
    // In a fixed order, so that equal drawings give equal nodes.
    return patterns.sorted { ($0.key.y, $0.key.x) < ($1.key.y, $1.key.x) }.compactMap { cell, pattern in
      Unicode.Scalar(pattern).map { Canvas.Mark(Text(String($0)), at: cell) }
    }
  }
}
