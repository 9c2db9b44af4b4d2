/// How far the running again of a command has come. One that keeps ending is run less and less often.
struct Reconnection: Codable, Equatable, Sendable {
  enum Stage: String, Codable {
    case connected, pausing
    /// It runs again, but has written nothing yet.
    case trying
  }

  static let longestPause = Duration.seconds(30)

  /// How many runs have ended since one lasted for the longest pause.
  var endings = 0
  var stage = Stage.connected
  /// What the latest run has repeated, until it writes something new.
  var replay: Replay?

  var pause: Duration { min(.seconds(1 << min(max(endings - 1, 0), 5)), Self.longestPause) }
}
