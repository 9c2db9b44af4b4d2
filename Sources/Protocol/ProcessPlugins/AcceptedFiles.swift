import FacetSystem
import FacetUI

/// The version of a plugin's watched files that may be run.
///
/// A save is accepted by the reload that follows it, which is where trust is asked for.
final class AcceptedFiles: Sendable {
  private let manifest: Manifest
  private let isReloadHeld: @Sendable () -> Bool
  private let stamps: Locked<[[Int]]>

  /// `loaded` are the ``Manifest/watchedStamps`` from when the running config was loaded.
  init(of manifest: Manifest, loaded: [[Int]], isReloadHeld: @escaping @Sendable () -> Bool) {
    (self.manifest, self.isReloadHeld) = (manifest, isReloadHeld)
    stamps = Locked(isReloadHeld() ? loaded : manifest.watchedStamps)
  }

  /// Accepts the files as they are, unless their reload is held. Returns whether that changed anything.
  func acceptChange() -> Bool {
    guard !isReloadHeld(), case let current = manifest.watchedStamps else { return false }
    return stamps.withLock { exchange(&$0, with: current) } != current
  }

  func checkBeforeLaunch() throws(FacetError) {
    guard isReloadHeld(), manifest.watchedStamps != stamps.current else { return }
    throw FacetError(.denied, "was not started, as its files have changed and the config was not reloaded")
  }
}

extension Manifest {
  /// Differs once a watched file has been saved.
  var watchedStamps: [[Int]] { watchedFiles.map(FileSystem.stamp) }
}
