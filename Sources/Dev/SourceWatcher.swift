import FacetApp
import FacetSystem

/// The files and folders under some folders, without hidden ones and editors' drafts.
struct FolderTree {
  private(set) var files: [String] = []
  private(set) var folders: [String] = []
  /// By real path, so that a link to a parent folder ends.
  private var seen: Set<String> = []

  init(roots: [String]) { for root in roots { add(folder: root) } }

  private mutating func add(folder: String) {
    guard let real = FileSystem.realPath(of: folder), seen.insert(real).inserted else { return }
    folders.append(folder)
    for name in (try? FileSystem.entries(of: folder)) ?? [] {
      guard !name.hasPrefix("."), !name.hasPrefix("#"), !name.hasSuffix("~"), name != "node_modules" else {
        continue
      }
      let path = FilePath.join(folder, name)
      if FileSystem.isDirectory(path) { add(folder: path) } else { files.append(path) }
    }
  }
}

/// Tells when the files of a package, or of its dependencies on this machine, have been saved.
final class SourceWatcher {
  enum Change: Comparable {
    /// Only files that a running tool reads by itself, such as its config.
    case config
    case source
  }

  /// An editor saves in several steps, and a branch is checked out in many.
  private static let settlingTime = Duration.milliseconds(80)
  private static let sourceSuffixes = [
    ".swift", ".c", ".cpp", ".h", ".modulemap", ".yaml", ".yml", "/Package.resolved",
  ]

  private let root: String
  private var package: ToolPackage?
  private var dependencies: [String] = []
  private var watcher: FileWatcher
  private var stamps: [String: [Int]] = [:]

  init(root: String) throws(FacetError) {
    (self.root, watcher) = (root, try Self.watch([]))
    _ = try rescan()
  }

  /// Readable when something may have changed.
  var descriptor: Descriptor { watcher.descriptor }

  /// Takes in the files that a manifest leads to. That is no change, but one that has happened meanwhile is kept.
  func follow(_ package: ToolPackage, usesKit: Bool) throws(FacetError) {
    let earlier = stamps
    self.package = package
    dependencies = package.dependencies.filter { !usesKit || $0.index != package.facet?.index }.compactMap(
      \.path)
    _ = try rescan()
    stamps.merge(earlier) { $1 }
  }

  /// What has changed since the last call, if anything has.
  func takeChange() throws(FacetError) -> Change? {
    var change: Change?
    while let latest = try rescan() {
      change = max(latest, change ?? latest)
      usleep(useconds_t(Self.settlingTime.inSeconds * 1e6))
      if latest == .config { break }
    }
    return change
  }

  private func rescan() throws(FacetError) -> Change? {
    let tree = FolderTree(roots: [root] + dependencies)
    let files = tree.files.filter { kind(of: $0) != nil }
    watcher = try Self.watch(tree.folders + files)
    // Listed again, so that no new file falls between the listing and the watch.
    let current = FolderTree(roots: [root] + dependencies).files.filter { kind(of: $0) != nil }
    let earlier = exchange(&stamps, with: Dictionary(current.map { ($0, FileSystem.stamp(of: $0)) }) { $1 })
    return Set(earlier.keys).union(stamps.keys).filter { earlier[$0] != stamps[$0] }.compactMap(kind).max()
  }

  private func kind(of file: String) -> Change? {
    func isUnder(_ folders: [String]?) -> Bool { folders?.contains { file.hasPrefix($0 + "/") } ?? false }
    let isYAML = file.hasSuffix(".yaml") || file.hasSuffix(".yml")
    if file.hasSuffix(".flow.yaml") || isUnder(package?.testFolders) { return nil }
    if isYAML, FilePath.parent(of: file) == root, FilePath.name(of: file) != "plugin.yaml" { return .config }
    // A target at the top would take in the tool's own logs and data.
    let isInTarget = isUnder(package?.sourceFolders.filter { $0 != root })
    return isInTarget || Self.sourceSuffixes.contains(where: file.hasSuffix) ? .source : nil
  }

  private static func watch(_ paths: [String]) throws(FacetError) -> FileWatcher {
    do { return try FileWatcher(paths: paths) } catch {
      throw error.failure("cannot watch the package's files")
    }
  }
}
