import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

@testable import FacetCapabilities

struct SavedStateTests {
  let installation: Installation

  init() throws { installation = try Installation() }

  private func set(_ count: Int) -> String { action("set", ["value": .int(count)]) }

  private func startAndSave(_ count: Int) async throws -> ChildProcess {
    let facet = try installation.start(sending: [set(count)])
    try #require(try await eventually { try installation.saved("counter") == [["count": .int(count)]] })
    return facet
  }

  @Test func theLastChangeIsSavedAtTheEndOfInputButATransientFieldIsNot() async throws {
    try await installation.run(action("toggleAuto"), set(5))
    #expect(try installation.saved("counter")[0]?.object?.keys == ["count"])
    #expect(try await installation.restored("counter")?["isTicking"] == false)
    try await installation.run(set(6))
    #expect(try await installation.restored("counter")?["count"] == 6)
  }

  @Test(arguments: [SIGTERM, SIGHUP, SIGINT])
  func aSignalSavesWhatWasJustAnswered(signal: Int32) async throws {
    let facet = try ChildProcess(Launch(installation.command(), input: .pipe))
    try facet.send([set(9)])
    try await WorkerThread.run {
      var reader = OutputReader(facet)
      _ = reader.next()
      facet.signal(signal)
    }
    #expect(try await facet.finish().status == 128 + Int(signal))
    #expect(try await installation.restored("counter")?["count"] == 9)
  }

  @Test func aSecondWriterIsTurnedAway() async throws {
    let first = try await startAndSave(1)
    let second = try await installation.run(set(2))
    #expect(second.status == 1 && second.text == "")
    #expect(
      second.errorText.contains("process \(first.id) (facet)") && second.errorText.contains("--no-state"))
    #expect(try await runProgram(installation.command() + ["--no-state"], input: set(3)).status == 0)
    first.signal(SIGKILL)
    _ = try await first.finish()
    #expect(try await installation.restored("counter")?["count"] == 1)
  }

  @Test func theScreenDumpReadsBesideAWriter() async throws {
    let writer = try await startAndSave(8)
    let dump = try await runProgram(installation.command(backend: "headless"))
    #expect(dump.status == 0 && dump.text.contains("Count: 8") && writer.status == nil)
  }

  @Test func aFeatureThatIsPutBackHasItsState() async throws {
    try await installation.run(set(4))
    try installation.configure(features: "{todo: {}}")
    try await installation.run(action("add", ["title": "Milk"], of: "todo"))
    try installation.configure(features: "{counter: {}}")
    #expect(try await installation.restored("counter")?["count"] == 4)
  }

  @Test(arguments: [#"json = '{"count": "many"}'"#, "json = '{'", "version = 2", "plugin = 'todo'"])
  func stateThatCannotBeUsedIsSetAsideWithAWarning(change: String) async throws {
    try await installation.run(set(4))
    let database = try SQLiteConnection(path: installation.databasePath)
    try database.run("UPDATE state SET \(change)")
    let row = try database.run("SELECT plugin, version, json FROM state")

    let output = try await installation.run(action("increment"))
    #expect(output.status == 0 && output.errorText.contains("set aside in the table set_aside"))
    #expect(try database.run("SELECT plugin, version, json FROM set_aside") == row)
    #expect(try await installation.restored("counter")?["count"] == 1)
  }

  @Test func aDamagedFileIsSetAsideWithAWarning() async throws {
    try installation.folder.write("state/state.sqlite", "rubbish")
    let output = try await installation.run(set(2))
    #expect(output.status == 0 && output.errorText.contains("is damaged"))
    #expect(try installation.folder.read("state/state.sqlite.set-aside-1") == "rubbish")
    #expect(try await installation.restored("counter")?["count"] == 2)
  }

  @Test(arguments: ["", "S"])
  func aFileThatIsCutToNothingGetsAWarning(rest: String) async throws {
    try installation.folder.write("state/state.sqlite", rest)
    let output = try await installation.run(set(2))
    #expect(output.status == 0 && output.errorText.contains("is empty"))
    #expect(try await installation.restored("counter")?["count"] == 2)
  }

  @Test func savingGoesOnWithAWarningOnceTheFolderIsDeleted() async throws {
    let facet = try await startAndSave(1)
    try FileManager.default.moveItem(
      atPath: installation.folder.path("state"), toPath: installation.folder.path("bin"))
    try facet.send([set(2)])
    facet.closeInput()
    let output = try await facet.finish()
    #expect(output.status == 0 && output.errorText.contains("was deleted"))
    #expect(try await installation.restored("counter")?["count"] == 2)
  }

  @Test(.enabled(if: FileSystem.exists("/usr/bin/prlimit")))
  func withoutRoomTheLastSaveStaysAndSavingIsTriedAgain() async throws {
    let facet = try await startAndSave(1)
    func allowFiles(of size: String) async throws {
      try #require(try await runProgram(["prlimit", "--pid", "\(facet.id)", "--fsize=\(size):"]).status == 0)
    }
    try await allowFiles(of: "0")
    try facet.send([set(2)])
    try await facet.awaitWarning("state was not saved")
    #expect(try installation.saved("counter") == [["count": 1]])

    try await allowFiles(of: "unlimited")
    try await facet.awaitWarning("being saved again")
    #expect(try installation.saved("counter") == [["count": 2]])

    try await allowFiles(of: "0")
    try facet.send([set(3)])
    facet.closeInput()
    let output = try await facet.finish()
    #expect(output.status == 1 && output.errorText.contains("state was not saved"))
    #expect(try await installation.restored("counter")?["count"] == 2)
  }
}
