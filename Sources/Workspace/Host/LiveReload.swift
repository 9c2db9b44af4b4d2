import FacetSystem

/// Loads the configuration again whenever one of its files is saved.
struct LiveReload {
  /// An editor saves in several steps, and the file may be missing or empty in between.
  private static let settlingTime = Duration.milliseconds(60)

  private var reloader: Reloader
  private let watcher: FileWatcher
  /// When the files will have been left alone for long enough.
  private var deadline: ContinuousClock.Instant?

  init?(_ workspace: Workspace) {
    guard let reloader = workspace.factory.reloader, !reloader.files.isEmpty else { return nil }
    self.reloader = reloader
    do {
      watcher = try FileWatcher(paths: reloader.files)
    } catch {
      workspace.warn(error.failure("saving the config will not reload it, as it cannot be watched").message)
      return nil
    }
  }

  func addWaits(to waits: inout WorkspaceHost.Waits) {
    waits.wake(whenReadable: watcher.descriptor.number)
    waits.wake(at: deadline)
  }

  mutating func update(_ workspace: Workspace, ready: [Int32]) {
    if ready.contains(watcher.descriptor.number), watcher.takeChange() { deadline = .now + Self.settlingTime }
    if let due = deadline, due <= .now {
      deadline = nil
      workspace.reload(reloader.load())
    }
    // A configuration that has been applied, now or once it was trusted, may be made of other files.
    guard deadline == nil, let next = workspace.factory.reloader, next.files != reloader.files else { return }
    reloader = next
    self = LiveReload(workspace) ?? self
  }
}
