/// How bad a reading is.
enum Level: Comparable, Sendable {
  case normal, warning, critical

  var color: Color? { self == .normal ? nil : self == .warning ? .warning : .error }

  /// What follows a reading, for screens and eyes that have no colour.
  var mark: String { self == .normal ? "" : self == .warning ? " !" : " !!" }

  var word: String { self == .normal ? "UP" : self == .warning ? "WARN" : "DOWN" }
}

/// The settings `warn` and `critical`.
struct Thresholds {
  let warn: Double?
  let critical: Double?

  var isEmpty: Bool { warn == nil && critical == nil }

  func level(of value: Double?) -> Level {
    guard let value else { return .normal }
    let isLowBad = if let warn, let critical { critical < warn } else { false }
    func reaches(_ limit: Double?) -> Bool { limit.map { isLowBad ? value <= $0 : value >= $0 } ?? false }
    return reaches(critical) ? .critical : reaches(warn) ? .warning : .normal
  }
}
