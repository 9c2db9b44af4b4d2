import FacetTestSupport
import FacetWorkspace
import Testing

/// Notes what the host asks of it.
private final class Probe: Frontend {
  var exitStatus: Int32?
  var failure: FacetError?
  private let name: String
  private let log: Locked<[String]>

  init(_ name: String, log: Locked<[String]>) { (self.name, self.log) = (name, log) }

  func show() throws { if let failure { throw failure } }
  func finish() { log.withLock { $0.append("finish \(name)") } }
  func close() { log.withLock { $0.append("close \(name)") } }
}

struct EndingTests {
  private let log = Locked<[String]>([])

  @Test func theRunEndsWithItsFirstFrontEndAndInOneOrder() throws {
    var factory = WorkspaceFactory.desks("desk")
    let store = factory.stateStore
    factory.endLiveWork = { [log] in
      let saved = (try? store?.load(feature: "desk"))?.state["notes"]?.json ?? "nothing"
      log.withLock { $0.append("end programs, having saved \(saved)") }
    }
    let host = try WorkspaceHost(factory, ownsProcess: false)
    let probes = ["a", "b", "c", "d"].map { Probe($0, log: log) }
    probes.forEach(host.add)
    let viewer = try host.makeViewer()
    (probes[1].exitStatus, probes[2].failure) = (5, FacetError(.failed, "broken"))
    host.takeTurn(by: .now)
    #expect(!host.isEnding && viewer.takeWarnings() == ["a backend has stopped: broken"])

    try viewer.feature("desk").send("note", arguments: ["text": "last"])
    probes[0].exitStatus = 3
    #expect(try host.end() == 3)
    #expect(
      log.current == [
        "finish b", "close b", "finish c", "close c", "finish a", "finish d",
        #"end programs, having saved ["last"]"#, "close d", "close a",
      ])
  }

  @Test func aFeatureEndsTheRunWhicheverViewerCausedIt() async throws {
    let host = try WorkspaceHost(.desks("desk"), ownsProcess: false)
    host.add(Probe("a", log: log))
    let viewers = [try host.makeViewer(), try host.makeViewer()]
    try viewers[1].feature("desk").send("exit", arguments: ["status": 7])
    #expect(await host.turns { host.isEnding })
    #expect(try host.end() == 7)
  }

  @Test func aTopicThatReachesAFeatureInMidUpdateIsInTheLastSave() throws {
    let gate = Condition(0)
    var factory = WorkspaceFactory.desks("busy", "other", gate: gate)
    // The update goes on only once the run is ending.
    factory.journal = OnConclusion { gate.withLock { $0 = 3 } }
    let host = try WorkspaceHost(factory, ownsProcess: false)
    let viewer = try host.makeViewer()
    try viewer.feature("busy").send("block")
    // Not sooner, or this thread might still have the store, and be the one that blocks.
    gate.withLock { $0 = 1 }
    gate.wait { $0 == 2 }
    try viewer.feature("other").send("announce")
    #expect(try viewer.feature("busy").notes == [])
    _ = try host.end()
    #expect(try factory.stateStore?.load(feature: "busy")?.state["notes"] == ["news"])
  }
}

private struct OnConclusion: Journal {
  let perform: @Sendable () -> Void

  func prepare(_ options: inout Workspace.Options) {}
  func begin(_ workspace: Viewer) {}
  func willAct(on entry: JournalEntry, in workspace: Viewer) {}
  func didAct(in workspace: Viewer, wasRefused: Bool) {}
  func noteEnding(screen: [String], status: Int32?) {}

  func conclude(_ workspace: Viewer) {
    try? WorkerThread.start {
      // Long enough that a host which did not wait would have saved by then.
      Condition(()).wait(timeout: .milliseconds(50)) { false }
      perform()
    }
  }
}
