extension Comparable {
  /// The lower bound wins where the two cross.
  func clamped(_ lower: Self, _ upper: Self) -> Self { max(lower, min(self, upper)) }
}
