import FacetCSystem
import FacetKernel
import FacetSystem

/// Sleeps until a followed file may have changed. Where the system cannot tell, that is every so often.
///
/// Unlike `FileWatcher`, it sees each write to a file that stays open, and needs no folder to exist.
final class TailWatcher {
  private static let pollingInterval = Duration.milliseconds(500)

  /// Readable when something that is watched has changed.
  let notices: Descriptor?
  private var watches: Set<Int32> = []
  /// The followed path, or the last folder on the way to it that exists.
  private var nearest: String?
  private var mustPoll = true

  init() {
    let number = facet_watch_open()
    notices = number < 0 ? nil : Descriptor(number)
  }

  deinit { notices?.close() }

  /// Watches the open file and every step of the way to `path`, in place of what was watched before.
  func watch(_ path: String, reading file: OpenFile?) {
    guard let notices else { return }
    var targets = file.map { [("/proc/self/fd/\($0.descriptor.number)", facet_watch_contents)] } ?? []
    var step = path
    var isLinkToNowhere = false
    while !FileSystem.exists(step), FilePath.parent(of: step) != step {
      var link = stat()
      isLinkToNowhere = isLinkToNowhere || lstat(step, &link) == 0
      step = FilePath.parent(of: step)
    }
    // The folder is watched only while the file is missing, so that its other files wake nobody.
    targets.append((step, step == path ? facet_watch_contents : facet_watch_arrivals))
    let nearest = step
    while FilePath.parent(of: step) != step {
      targets.append((step, facet_watch_name))
      step = FilePath.parent(of: step)
    }
    // A watch only ever gains kinds of event, so those of a folder that is no longer waited in must go first.
    if nearest != self.nearest { replaceWatches(with: []) }
    self.nearest = nearest
    let added = Set(targets.map { facet_watch_add(notices.number, $0, $1) })
    replaceWatches(with: added.subtracting([-1]))
    // A folder on the way may have appeared just before its parent was watched.
    mustPoll = added.contains(-1) || isLinkToNowhere || Self.hasStep(toward: path, after: nearest)
  }

  func sleep(interruption: Descriptor) {
    let watched = [interruption, notices].compactMap { $0 }
    _ = Descriptor.wait(toRead: watched, timeout: mustPoll ? Self.pollingInterval : nil)
    _ = try? notices?.read(upTo: 1 << 16)
  }

  private func replaceWatches(with kept: Set<Int32>) {
    guard let notices else { return }
    for watch in watches.subtracting(kept) { facet_watch_remove(notices.number, watch) }
    watches = kept
  }

  private static func hasStep(toward path: String, after nearest: String) -> Bool {
    sequence(first: path, next: FilePath.parent(of:)).prefix { $0 != nearest }.contains(
      where: FileSystem.exists)
  }
}
