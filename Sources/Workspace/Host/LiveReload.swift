import FacetSystem

/// Loads the configuration again whenever one of its files is saved.
struct LiveReload {
  /// An editor saves in several steps, and the file may be missing or empty in between.
  private static let settlingTime = Duration.milliseconds(60)

  private var reloader: Reloader
  /// The files in which the last attempt found mistakes.
  private var faulty: [String]
  private var watched: [String]
  private let watcher: FileWatcher
  /// When the files will have been left alone for long enough.
  private var deadline: ContinuousClock.Instant?

  init?(_ workspace: Workspace, faulty: [String] = []) {
    guard let reloader = workspace.factory.reloader, !reloader.files.isEmpty else { return nil }
    (self.reloader, self.faulty, watched) = (reloader, faulty, reloader.files + faulty)
    do {
      watcher = try FileWatcher(paths: Set(watched).sorted())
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
      let outcome = reloader.load()
      faulty = if case .failed(_, let files) = outcome { files } else { [] }
      workspace.reload(outcome)
    }
    // A configuration that has been applied, now or once it was trusted, may be made of other files.
    guard deadline == nil, let files = workspace.factory.reloader?.files else { return }
    if faulty.isEmpty ? files != watched : files + faulty != watched { watchAnew(workspace) }
  }

  private mutating func watchAnew(_ workspace: Workspace) {
    guard let next = workspace.factory.reloader else { return }
    (reloader, watched) = (next, next.files + faulty)
    self = LiveReload(workspace, faulty: faulty) ?? self
  }
}
