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
    #expect(!watcher.takeChange())
  }

  @Test func aLinkIsFollowed() throws {
    let folder = try TemporaryFolder()
    symlink(try folder.write("dotfiles/facet.yaml", ""), folder.path("config.yaml"))
    let watcher = try FileWatcher(paths: [folder.path("config.yaml")])
    try folder.write("dotfiles/facet.yaml", "changed")
    #expect(watcher.takeChange())
  }
}
