import FacetUI

/// How a log's command is doing.
struct Service: Codable, Equatable, Sendable {
  enum Status: String, Codable {
    case starting, running, stopping
    /// Somebody stopped it, or it has not been started.
    case stopped
    /// It ended by itself, or could not be run.
    case exited
  }

  var status: Status
  var pid: Int?
  /// The exit status, while it is `exited`.
  var code: Int?
  /// When the status last changed, in UTC, as ISO 8601 writes it.
  var since: String?
  /// Whether it is to start once it has stopped.
  var startsAgain = false

  var hasCrashed: Bool { status == .exited && code != 0 }
}

extension Logs.Settings {
  /// Whether the command is something to keep running, rather than a way to read a log.
  var isService: Bool { run != nil && (autostart != nil || stopTimeout != nil) }
  var follows: Bool { follow || isService }
  var grace: Duration { stopTimeout ?? .seconds(isService ? 5 : 1) }

  var serviceMistakes: [String: String] {
    guard run != nil else {
      let given = ["env": env != nil, "autostart": autostart != nil, "stop_timeout": stopTimeout != nil]
      return given.filter(\.value).reduce(into: [:]) { $0[$1.key] = "'\($1.key)' needs 'run', not 'path'" }
    }
    let misnamed = env?.keys.filter { $0.isEmpty || $0.utf8.contains(UInt8(ascii: "=")) }.min()
    return misnamed.map { ["env": "“\($0)” cannot be a variable's name"] } ?? [:]
  }
}
