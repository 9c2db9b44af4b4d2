extension Chrome {
  /// Follows a configuration that was loaded again, asks whether to load it, or shows why the old one stays.
  func show(_ reload: Workspace.Reload) {
    // The question was about a file that has changed since.
    if overlay?.overlay is TrustQuestion { overlay = nil }
    switch reload {
    case .applied:
      // The palette and the help list features that may have gone.
      overlay = nil
      dismissNotices(.failedReload)
      followWorkspace()
    case .needsTrust(let summary, let answer):
      dismissNotices(.failedReload)
      open(TrustQuestion(summary: summary, answer: answer))
    case .failed(let reason):
      // Going back to the old configuration may have started features again.
      if followedRevision != viewer.revision {
        overlay = nil
        followWorkspace()
      }
      post(.failedReload, reason)
    }
  }
}
