import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

@testable import FacetCapabilities

/// What happens to the file while its writer runs.
struct ReplacedFileTests {
  private let folder: TemporaryFolder
  private let writer: StateDatabase
  private let warnings = Locked<[String]>([])
  private var path: String { folder.path("state/state.sqlite") }

  init() throws {
    folder = try TemporaryFolder()
    try StateDatabase(directory: folder.path("other")).save(["a": Self.snapshot(9)])
    writer = StateDatabase(directory: folder.path("state"))
    writer.sendWarnings { [warnings] warning in warnings.withLock { $0.append(warning) } }
    try writer.save(["a": Self.snapshot(1), "unchanged": Self.snapshot(2)])
    try writer.file.withLock {
      try $0.write { database throws(SQLiteConnection.Failure) in
        try database.run("INSERT INTO storage VALUES ('a', 'key', '3')")
      }
    }
  }

  private static func snapshot(_ count: Int) -> Snapshot {
    Snapshot(plugin: "counter", version: 1, state: .int(count))
  }

  private func shell(_ line: String) async throws {
    try #require(try await runProgram(["sh", "-c", line], directory: folder.root).status == 0)
  }

  private func expectSavingToGoOn() throws {
    for count in [4, 5] { try writer.save(["a": Self.snapshot(count)]) }
    let saved = try SQLiteConnection(path: path)
    #expect(try saved.run("SELECT json FROM state ORDER BY feature") == [["5"], ["2"]])
    #expect(try saved.run("SELECT json FROM storage") == [["3"]])
    #expect(FileSystem.status(of: path).map { $0.st_mode & 0o777 } == 0o600)
    #expect(throws: FacetError.self) { try StateDatabase(directory: folder.path("state")).claim() }
  }

  @Test(arguments: ["rm -r state", "rm state/state.sqlite", "mv state elsewhere"])
  func aDeletedFileIsWrittenAnewWithAllThatItHeld(deletion: String) async throws {
    try await shell(deletion)
    try expectSavingToGoOn()
    #expect(warnings.current == ["'\(path)' was deleted; this run's state is saved there again"])
  }

  @Test(arguments: [
    "mv other/state.sqlite state", "cp other/state.sqlite state", "rm -r state; mv other state",
    ": >state/state.sqlite", "echo rubbish >state/state.sqlite",
  ])
  func whatReplacesTheFileIsSetAside(replacement: String) async throws {
    try await shell(replacement)
    let bytes = try FileSystem.read(path, limit: 1 << 20)
    try expectSavingToGoOn()
    #expect(try FileSystem.read(path + ".set-aside-1", limit: 1 << 20) == bytes)
    #expect(warnings.current.map { $0.contains("set aside as '\(path).set-aside-1'") } == [true])
  }

  @Test(arguments: ["cp -p state/state.sqlite copy; mv copy state/state.sqlite", "rm state/writer.lock"])
  func aChangeThatLosesNothingIsNoCauseForAWarning(change: String) async throws {
    try await shell(change)
    try expectSavingToGoOn()
    #expect(warnings.current == [])
  }

  @Test(arguments: ["VACUUM", "PRAGMA journal_mode = WAL"])
  func norIsUpkeepByAnotherProgram(statement: String) throws {
    try SQLiteConnection(path: path).run(statement)
    try expectSavingToGoOn()
    #expect(warnings.current == [])
  }

  @Test func aNewWriterInTheNewFolderKeepsItUntilItQuits() async throws {
    try await shell("rm -r state")
    var newcomer: StateDatabase? = StateDatabase(directory: folder.path("state"))
    try newcomer?.save(["a": Self.snapshot(8)])
    #expect(
      #expect(throws: FacetError.self) { try writer.save(["a": Self.snapshot(4)]) }?.code == .unavailable)
    newcomer = nil
    try expectSavingToGoOn()
    #expect(try SQLiteConnection(path: path + ".set-aside-1").run("SELECT json FROM state") == [["8"]])
  }
}
