import FacetChrome
import FacetSystem

/// Loads the configuration again whenever one of its files is saved.
struct LiveReload {
  /// An editor saves in several steps, and the file may be missing or empty in between.
  private static let settlingTime = Duration.milliseconds(60)

  /// When the files will have been left alone for long enough.
  private(set) var deadline: ContinuousClock.Instant?

  private let reloader: Reloader
  private let watcher: FileWatcher
  private let chrome: Chrome

  init?(_ chrome: Chrome) {
    guard let reloader = chrome.workspace.factory.reloader, !reloader.files.isEmpty else { return nil }
    self.reloader = reloader
    self.chrome = chrome
    do {
      watcher = try FileWatcher(paths: reloader.files)
    } catch {
      chrome.warn(error.failure("saving the config will not reload it, as it cannot be watched").message)
      return nil
    }
  }

  var descriptor: Descriptor { watcher.descriptor }

  /// Returns whether it loaded the configuration.
  mutating func respond(to ready: [Descriptor]) -> Bool {
    if ready.contains(descriptor), watcher.takeChange() { deadline = .now + Self.settlingTime }
    guard let due = deadline, due <= .now else { return false }
    deadline = nil
    chrome.reload(reloader.load())
    // The new configuration may be made of other files.
    if chrome.workspace.factory.reloader?.files != reloader.files { self = LiveReload(chrome) ?? self }
    return true
  }
}
