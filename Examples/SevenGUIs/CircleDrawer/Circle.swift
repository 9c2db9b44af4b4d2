import FacetUI

/// A circle on a grid of cells. Lengths are in cell widths, and a cell is twice as high as it is wide.
struct Circle: Codable, Equatable {
  static let diameters = 4.0...40.0

  let center: Position
  var diameter = 12.0

  func contains(_ cell: Position) -> Bool { distance(to: cell) <= diameter / 2 }

  /// The distance to the middle of a cell, or to a point that is offset from it.
  func distance(to cell: Position, offset: (x: Double, y: Double) = (0, 0)) -> Double {
    let across = Double(cell.x) - Double(center.x) + offset.x
    let down = (Double(cell.y) - Double(center.y)) * 2 + offset.y
    return (across * across + down * down).squareRoot()
  }

  /// Every cell that it may touch.
  var cells: [Position] {
    let reach = Self.diameters.contains(diameter) ? Int(diameter / 2) + 1 : 0
    return (-reach / 2 - 1...reach / 2 + 1).flatMap { y in
      (-reach...reach).map { x in Position(x: center.x &+ x, y: center.y &+ y) }
    }
  }
}

extension [Circle] {
  /// Of the circles that contain a cell, the one with the nearest centre.
  func index(nearestContaining cell: Position) -> Int? {
    indices.filter { self[$0].contains(cell) }.min {
      self[$0].distance(to: cell) < self[$1].distance(to: cell)
    }
  }
}
