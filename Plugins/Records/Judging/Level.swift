/// How bad a record is.
enum Level: CaseIterable, Comparable, Sendable {
  case normal, warning
  /// Nothing readable says. It is never good.
  case unknown
  case critical

  var color: Color? {
    switch self {
    case .normal: nil
    case .warning, .unknown: .warning
    case .critical: .error
    }
  }

  /// What follows a reading, for screens and eyes that have no colour.
  var mark: String {
    switch self {
    case .normal: ""
    case .warning: " !"
    case .unknown: " ?"
    case .critical: " !!"
    }
  }

  var word: String {
    switch self {
    case .normal: "UP"
    case .warning: "WARN"
    case .unknown: "UNKNOWN"
    case .critical: "DOWN"
    }
  }
}
