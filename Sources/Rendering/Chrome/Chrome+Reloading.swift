extension Chrome {
  /// Changes to a configuration that was loaded again, asks whether to, or shows why the old one stays.
  package func reload(_ outcome: Reloader.Outcome) {
    // The question was about a file that has changed since.
    if overlay?.overlay is TrustQuestion { overlay = nil }
    switch outcome {
    case .loaded(let factory):
      // The palette and the help list features that may be about to go.
      overlay = nil
      dismissNotices(.failedReload)
      do { try workspace.apply(factory) } catch { post(.failedReload, error.message) }
      followWorkspace()
    case .needsTrust(let summary, let accept):
      dismissNotices(.failedReload)
      open(
        TrustQuestion(summary: summary) { [unowned self] isTrusted in
          reload(isTrusted ? accept() : .failed("the change is not trusted; save the file to be asked again"))
        })
    case .failed(let reason): post(.failedReload, reason)
    }
  }
}
