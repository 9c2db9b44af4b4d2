import FacetSystem

extension WorkspaceHost {
  /// Saves now, as a process that is about to be stopped may never go on. Work that is under way, such as a
  /// process plugin's answer to the last key, first gets up to `patience` to end.
  public func save(patience: Duration = .zero) {
    guard let workspace, factory.stateStore != nil else { return }
    let deadline = ContinuousClock.now + patience
    while .now < deadline, !isAtRest { usleep(1_000) }
    do { try workspace.saver.flush() } catch { workspace.warn(error.message) }
  }
}
