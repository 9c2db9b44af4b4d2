import FacetSystem
import FacetTestSupport
import Testing

@testable import FacetCapabilities

struct TailWatcherTests {
  @Test(.enabled(if: FileSystem.exists("/proc/self")))
  func neighboursWakeNobodyOnceTheFileIsThere() throws {
    let folder = try TemporaryFolder()
    let watcher = TailWatcher()
    let notices = try #require(watcher.notices)
    func wakes(onWriting name: String) throws -> Bool {
      watcher.watch(folder.path("log"), reading: try? OpenFile(folder.path("log")))
      _ = try notices.read(upTo: 1 << 16)
      try folder.write(name, "text")
      return try notices.read(upTo: 1 << 16) != nil
    }
    #expect(try ["log", "other", "log"].map(wakes) == [true, false, true])
  }
}
