import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

@Suite(.enabled(if: Faults.areAvailable))
struct DiskFaultTests {
  private let installation: Installation
  private let faults: [String: String]

  init() async throws {
    installation = try Installation(features: "{counter: {}}")
    faults = try await Faults.disk.environment(in: installation.folder)
    try await installation.run(action("set", ["value": 7]))
  }

  private func increment(with variables: [String: String]) async throws -> Program.Output {
    try await runProgram(
      installation.command(), input: action("increment") + "\n", environment: faults.merging(variables) { $1 }
    )
  }

  private var files: [String] { get throws { try FileSystem.entries(of: installation.folder.path("state")) } }

  /// SQLite itself takes `EIO` for corruption.
  @Test(arguments: [ESTALE, EIO])
  func whicheverReadFailsNothingIsLostOrSetAside(error: Int32) async throws {
    var count = 7
    for read in 1... {
      let output = try await increment(with: ["FAILING_READS": "\(error) \(read) \(read)"])
      // The read of a last save is reported, as there is no later try.
      if output.status == 0 { count += 1 } else { #expect(output.errorText.contains("state was not saved")) }
      try #require(try installation.saved("counter") == [["count": .int(count)]], "read \(read)")
      try #require(try files == ["state.sqlite", "writer.lock"], "read \(read)")
      guard output.errorText.contains("read failed") else {
        #expect(read > 5)
        break
      }
    }
  }

  @Test(arguments: [ESTALE, EIO], [1, 3, 5])
  func readsThatKeepFailingAreReported(error: Int32, first: Int) async throws {
    let output = try await increment(with: ["FAILING_READS": "\(error) \(first) 1000000"])
    let message = "cannot read '\(installation.databasePath)': \(SystemError(error))"
    #expect((output.text + output.errorText).contains(message))
    #expect(try files == ["state.sqlite", "writer.lock"])
    #expect(try installation.saved("counter") == [["count": 7]])
  }

  @Test func theFolderIsSyncedOnceTheJournalHasGone() async throws {
    let calls = try await increment(with: ["SHOW_SYNCS": "1"]).errorText.split(separator: "\n")
    #expect(calls.suffix(3) == ["sync state.sqlite", "remove state.sqlite-journal", "sync state"])
  }
}
