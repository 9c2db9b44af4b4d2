/// The ends of a scale, where the settings give them.
struct ScaleEnds {
  let min: Double?
  let max: Double?

  /// The scale, with these ends where none is set.
  func range(from low: Double, to high: Double) -> ClosedRange<Double> {
    let (low, high) = (min ?? low, max ?? high)
    return low <= high ? low...high : 0...1
  }
}
