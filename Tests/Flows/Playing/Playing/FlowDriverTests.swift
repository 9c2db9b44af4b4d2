import FacetScreen
import FacetTestSupport
import Testing

@testable import FacetFlows

struct FlowDriverTests {
  /// Starts the counter, on a thread that may block.
  private func drive(_ body: @escaping @Sendable (FlowDriver) throws -> Void) async throws {
    let sandbox = try Sandbox(files: ["a.flow.yaml": "{config: {features: {counter: }}, steps: [see: Never]}"]
    )
    try await WorkerThread.run {
      try body(FlowDriver(starting: sandbox.runner.read(files: [sandbox.folder.path("a.flow.yaml")])[0]))
    }
  }

  @Test func stepsThatAreInNoFileCanBeChosenByWhatTheScreenShows() async throws {
    try await drive { driver in
      var presses = 0
      while !driver.viewerScreen.rows.contains(" Count: 3"), presses < 10 {
        try driver.perform(Step(.gesture(.keys([Key(.character("+"))], times: 1))))
        presses += 1
      }
      #expect(presses == 3)
      try driver.perform(Step(.restart))
      try driver.perform(Step(.check(.see([.text("Count: 3")], isWanted: true))))
      try driver.finish()
    }
  }

  @Test func theStateThatAFlowGivesIsForTheFirstDocumentThatIsOpened() {
    let snapshot = Snapshot(plugin: "notes", version: 1, state: ["text": "a"])
    let store = FlowStateStore(["notes": snapshot])
    let loaded = ["notes\tbob\n1", "notes\n1", "notes\n2", "notes\n1"].map(store.load)
    #expect(loaded == [nil, snapshot, nil, snapshot])
  }

  @Test func aFailedStepThrowsAReportWithTheScreen() async throws {
    try await drive { driver in
      let report = #expect(throws: FailureReport.self) {
        try driver.perform(Step(.gesture(.tap(label: "No"))))
      }
      #expect(report?.diagnostic.message.hasPrefix("nothing to tap is labelled 'No'") == true)
      #expect(report?.screen.first == " Count: 0")
    }
  }
}
