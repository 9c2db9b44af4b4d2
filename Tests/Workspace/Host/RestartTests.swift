import Testing

@testable import FacetUI
@testable import FacetWorkspace

struct RestartTests {
  @Test func aFeatureThatAReferenceRestartsInMidUpdateKeepsWhatWasQueuedForIt() throws {
    let gate = Condition(0)
    let host = try WorkspaceHost(.desks("busy", gate: gate), ownsProcess: false)
    let viewer = try host.makeViewer()
    let pane = try viewer.feature("busy")
    try pane.send("block")
    gate.withLock { $0 = 1 }
    gate.wait { $0 == 2 }
    // Not through the pane, which would wait for it to be applied.
    try #require(pane.instance.running as? StoreRunner<Desk>).store.send(.note(text: "queued"))
    try WorkerThread.start {
      // Long enough that a restart which did not wait would have taken its snapshot by then.
      Condition(()).wait(timeout: .milliseconds(50)) { false }
      gate.withLock { $0 = 3 }
    }
    pane.instance.restart { $0.settings }
    #expect(pane.notes == ["queued"])
  }
}
