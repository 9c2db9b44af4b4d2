import FacetValues

/// Wakes a sleeping thread when what a path leads to is written, replaced, created or removed.
///
/// It watches each step of the path, since editors rename a new file over the old one, and tools replace folders
/// and repoint links. Neighbouring files wake it only while the path leads nowhere.
package final class FileWatcher {
  private static let linkLimit = 40

  private let paths: [String]
  private let events: FileEvents
  private var stamps: [[Int]] = []

  /// Starts watching. Neither a file nor its folder need exist yet. A folder changes when it gains a name.
  package init(paths: [String]) throws(SystemError) {
    self.paths = paths
    events = try FileEvents()
    try watch()
  }

  /// Readable when one of the files may have changed.
  package var descriptor: Descriptor { events.descriptor }

  /// Takes what has happened, and returns whether any file differs for it.
  package func takeChange() -> Bool {
    let earlier = stamps
    try? watch()
    return stamps != earlier
  }

  private func watch() throws(SystemError) {
    // Last, so that no change falls between the old watches and the new.
    defer { stamps = paths.map(FileSystem.stamp) }
    var targets = paths.flatMap(Self.targets)
    for _ in 0..<8 {
      try events.watchOnly(targets)
      // A folder that was made meanwhile is not watched yet.
      if exchange(&targets, with: paths.flatMap(Self.targets)) == targets { return }
    }
  }

  private static func targets(along path: String) -> [FileEvents.Target] {
    let isMissing = !FileSystem.exists(path)
    var (folder, rest, links) = (path.hasPrefix("/") ? "/" : ".", path.split(separator: "/")[...], 0)
    var targets: [FileEvents.Target] = []
    while let name = rest.popFirst() {
      if isMissing { targets.append(.init(path: folder, kind: .arrivals)) }
      let step = FilePath.join(folder, String(name))
      if links < linkLimit, let link = FileSystem.destination(ofLink: step) {
        targets.append(.init(path: step, kind: .file))
        (folder, rest, links) = (
          link.hasPrefix("/") ? "/" : folder, link.split(separator: "/")[...] + rest, links + 1
        )
      } else {
        guard FileSystem.isDirectory(step) else { return targets + [.init(path: step, kind: .file)] }
        targets.append(.init(path: step, kind: .folder))
        folder = step
      }
    }
    return targets + [.init(path: folder, kind: .arrivals)]
  }
}
