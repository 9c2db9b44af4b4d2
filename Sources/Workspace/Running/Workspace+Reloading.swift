extension Workspace {
  /// Changes to a configuration that was loaded again if it can, and tells every viewer how that went.
  package func reload(_ outcome: Reloader.Outcome) {
    var report: Workspace.Reload
    switch outcome {
    case .loaded(let factory):
      report = .applied
      do { try apply(factory) } catch { report = .failed(error.message) }
    case .needsTrust(let summary, let accept):
      report = .needsTrust(summary: summary) { [weak self] isTrusted in
        self?.reload(
          isTrusted ? accept() : .failed("the change is not trusted; save the file to be asked again"))
      }
    case .failed(let reason, _): report = .failed(reason)
    }
    for viewer in viewers.map(\.object) { viewer.follow(report) }
  }
}

extension Workspace {
  /// What came of loading the configuration again.
  package enum Reload {
    case applied
    /// It would now run or read something else, so a person must agree first.
    case needsTrust(summary: String, answer: (_ isTrusted: Bool) -> Void)
    /// The configuration stays as it was, though features may have been started again.
    case failed(String)

    /// What to tell a user who cannot be asked.
    package func problem(tool: String) -> String? {
      switch self {
      case .applied: nil
      case .needsTrust: "the config was not reloaded: it needs trust; run '\(tool) trust', and save it again"
      case .failed(let reason): "the config was not reloaded: \(reason)"
      }
    }
  }
}
