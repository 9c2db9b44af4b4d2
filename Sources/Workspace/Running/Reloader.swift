/// Reads the configuration again, for a backend that follows changes to it.
package struct Reloader: Sendable {
  package enum Outcome: Sendable {
    case loaded(WorkspaceFactory)
    /// It would now run or read something else. `accept` records the user's consent, and loads it.
    case needsTrust(summary: String, accept: @Sendable () -> Outcome)
    /// The mistakes may be in files that the running config does not have, and which are then watched too.
    case failed(String, in: [String] = [])
  }

  /// The files to watch.
  package let files: [String]
  package let load: @Sendable () -> Outcome

  package init(files: [String], load: @escaping @Sendable () -> Outcome) {
    self.files = files
    self.load = load
  }
}
