/// What a ``MonitorFeature`` remembers, and what references and clients see of it.
public struct MonitorState: Equatable, Sendable {
  /// A pane's size in cells.
  public struct Room: Codable, Equatable, Sendable {
    static let assumed = Room(columns: 80, lines: 24)

    /// Its width.
    public let columns: Int
    /// Its height.
    public let lines: Int
  }

  var findings = Findings()
  var progress = PollProgress()
  var cursor = Cursor()

  /// One run is skipped whenever another is a little slow, which is not worth a warning.
  var isLate: Bool { progress.skippedRuns > 1 && findings.hasContent }
}

/// The fields of its parts stand side by side, as in `${pods.row}` and `${pods.output}`.
extension MonitorState: Codable {
  /// Reads each part from the same object.
  public init(from decoder: any Decoder) throws {
    try self.init(
      findings: Findings(from: decoder), progress: PollProgress(from: decoder), cursor: Cursor(from: decoder))
  }

  /// Writes each part into the same object.
  public func encode(to encoder: any Encoder) throws {
    try findings.encode(to: encoder)
    try progress.encode(to: encoder)
    try cursor.encode(to: encoder)
  }
}

extension MonitorState: Sampled {
  /// Output that is good, stale and awaited.
  public static var samples: Samples<Self> {
    let good = Findings(output: "NAME    USED\nroot    42%\nbackup  87%", history: [3, 5, 4, nil, 8, 13, 9])
    var (stale, running) = (good, Self())
    (stale.failure, stale.isStale) = ("exit status 1: connection refused", true)
    running.progress.isRunning = true
    return Samples().including([Self(findings: good), Self(findings: stale), running])
  }
}
