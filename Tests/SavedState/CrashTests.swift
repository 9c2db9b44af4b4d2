import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct CrashTests {
  /// A hundred rounds in all. Each kills Facet while it changes its state a thousand times a second; every
  /// other round waits until SQLite is in the middle of a commit.
  @Test(arguments: 0..<4 as Range<UInt64>)
  func aKillLeavesAWholeStateNoOlderThanTheLastSeenOnDisk(seed: UInt64) async throws {
    let installation = try Installation(features: "{counter: {settings: {interval: 1ms, step: 7}}, todo: {}}")
    let journal = installation.databasePath + "-journal"
    var generator = SeededGenerator(seed: seed)
    var count = 0
    for round in 1...25 {
      let title = "\(round) " + String(repeating: "x", count: 2_000)
      let facet = try installation.start(
        sending: [action("add", ["title": .string(title)], of: "todo"), action("toggleAuto")])
      try #require(
        try await eventually {
          let saved = try installation.saved("counter", "todo")
          guard let seen = saved[0]?["count"]?.int, seen > count, saved[1]?["items"]?.array?.count == round
          else { return false }
          count = seen
          return true
        })

      let pause =
        round.isMultiple(of: 2) ? .seconds(1) : Duration.milliseconds(.random(in: 0...80, using: &generator))
      try await WorkerThread.run {
        let deadline = ContinuousClock.now + pause
        while .now < deadline, !FileSystem.exists(journal) { usleep(100) }
        facet.signal(SIGKILL)
      }
      let output = try await facet.finish()
      #expect(output.status == 128 + Int(SIGKILL) && output.errorText == "")

      let restored = try #require(await installation.restored("counter")?["count"]?.int)
      #expect(restored >= count && restored.isMultiple(of: 7))
      #expect(try installation.saved("todo")[0]?["items"]?.array?.last?["title"] == .string(title))
      count = restored
    }
  }
}
