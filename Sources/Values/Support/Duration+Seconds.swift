extension Duration {
  /// The length in seconds.
  package var inSeconds: Double {
    Double(components.seconds) + Double(components.attoseconds) / 1e18
  }

  /// Creates a duration, to the nanosecond, unless `seconds` is not finite or is beyond any clock's range.
  package init?(seconds: Double) {
    guard abs(seconds) < 1e15 else { return nil }
    let whole = seconds.rounded(.towardZero)
    self = .seconds(Int64(whole)) + .nanoseconds(Int64(((seconds - whole) * 1e9).rounded()))
  }

  /// The duration as a config spells it, in the largest unit that is exact: `500ms`, `90s`, `2h`.
  package var spelled: String {
    let (seconds, attoseconds) = components
    guard attoseconds == 0 else {
      let milliseconds = (inSeconds * 1e9).rounded() / 1e6
      return Int(exactly: milliseconds).map { "\($0)ms" } ?? "\(milliseconds)ms"
    }
    let units: [(name: String, seconds: Int64)] = [("d", 86_400), ("h", 3_600), ("m", 60)]
    let unit = units.first { seconds != 0 && seconds.isMultiple(of: $0.seconds) } ?? ("s", 1)
    return "\(seconds / unit.seconds)\(unit.name)"
  }
}
