import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct FileWatcherTests {
  @Test func everyWayOfSavingIsSeenAgainAndAgain() throws {
    let folder = try TemporaryFolder()
    let watcher = try FileWatcher(paths: [folder.path("config.yaml")])
    for _ in 0..<2 {
      try folder.write("config.yaml", "written in place")
      #expect(watcher.takeChange())
      try FileSystem.write([0x61], to: folder.path("config.yaml"))
      #expect(watcher.takeChange())
      unlink(folder.path("config.yaml"))
      #expect(watcher.takeChange())
    }
    #expect(Descriptor.wait(toRead: [watcher.descriptor], timeout: .zero).isEmpty)
  }

  @Test func aNeighbourIsNoChange() throws {
    let folder = try TemporaryFolder()
    let watcher = try FileWatcher(paths: [try folder.write("config.yaml", "")])
    try folder.write("config.yaml~", "backup")
    #expect(Descriptor.wait(toRead: [watcher.descriptor], timeout: .zero).isEmpty)
    #expect(!watcher.takeChange())
  }

  /// Whether it has been woken, and finds a change.
  private func sees(_ watcher: FileWatcher) -> Bool {
    !Descriptor.wait(toRead: [watcher.descriptor], timeout: .zero).isEmpty && watcher.takeChange()
  }

  @Test func foldersCanBeRemovedOrRenamedAndMadeAgain() throws {
    let folder = try TemporaryFolder()
    let watcher = try FileWatcher(paths: [try folder.write("a/b/config.yaml", "")])
    try FileManager.default.removeItem(atPath: folder.path("a"))
    #expect(sees(watcher))
    try FileSystem.createDirectory(folder.path("a"))
    #expect(!sees(watcher))
    try folder.write("a/b/config.yaml", "again")
    #expect(sees(watcher))
    rename(folder.path("a"), folder.path("old"))
    try folder.write("a/b/config.yaml", "and again")
    #expect(sees(watcher))
  }

  @Test func aLinkInThePathCanBeRepointed() throws {
    let folder = try TemporaryFolder()
    for version in ["v1", "v2"] { try folder.write("\(version)/config.yaml", version) }
    symlink("v1", folder.path("current"))
    let watcher = try FileWatcher(paths: [folder.path("current/config.yaml")])
    symlink("v2", folder.path("next"))
    rename(folder.path("next"), folder.path("current"))
    #expect(sees(watcher))
    try folder.write("v2/config.yaml", "changed")
    #expect(sees(watcher))
  }

  @Test func aLinkIsFollowed() throws {
    let folder = try TemporaryFolder()
    symlink(try folder.write("dotfiles/facet.yaml", ""), folder.path("config.yaml"))
    let watcher = try FileWatcher(paths: [folder.path("config.yaml")])
    try folder.write("dotfiles/facet.yaml", "changed")
    #expect(watcher.takeChange())
  }
}
