import FacetSystem
import FacetTestSupport
import FacetWorkspace
import Testing

/// A front end that does what a test says, and notes what it is asked.
private final class Scripted: Frontend {
  var exitStatus: Int32?
  var loop: WorkspaceHost.Loop?
  var onWait: (inout WorkspaceHost.Waits) -> Void = { _ in }
  var onInput: ([Int32]) -> Void = { _ in }
  var onShow: () -> Void = {}
  private(set) var closings = 0

  func addWaits(to waits: inout WorkspaceHost.Waits) { onWait(&waits) }
  func takeInput(ready: [Int32]) { onInput(ready) }
  func show() { onShow() }
  func close() { closings += 1 }
}

extension WorkspaceHost.Turns {
  /// The timeout is only there to end a failing test.
  fileprivate func isDue(within timeout: Duration = .seconds(60)) -> Bool {
    !Descriptor.wait(toRead: [Descriptor(descriptor)], timeout: timeout).isEmpty
  }

  /// Takes the turns that come due until `condition` holds, and returns whether it came to.
  fileprivate func take(until condition: () -> Bool) -> Bool {
    while !condition(), isDue(), take() {}
    return condition()
  }
}

struct TurnsTests {
  private let host: WorkspaceHost
  private let toolkit = Scripted()
  private let other = Scripted()

  init() throws { host = try WorkspaceHost(.desks("desk"), ownsProcess: false) }

  private func run(_ frontends: Scripted...) throws -> Int32 { try host.run { frontends.forEach(host.add) } }

  @Test func aTurnIsDueForAnotherFrontEndsInputOrDeadlineAndOtherwiseNot() throws {
    let pipe = try WakePipe()
    var (heard, deadline) = (0, ContinuousClock.Instant?.none)
    other.onWait = {
      $0.wake(whenReadable: pipe.descriptor.number)
      $0.wake(at: deadline)
    }
    other.onInput = { ready in
      if ready.contains(pipe.descriptor.number) { heard += 1 }
      pipe.reset()
      if let due = deadline, due <= .now { deadline = nil }
    }
    toolkit.loop = { turns in
      #expect(turns.isDue() && turns.take() && !turns.isDue(within: .milliseconds(50)))
      pipe.wake()
      #expect(turns.take { heard == 1 })
      deadline = .now + .milliseconds(20)
      #expect(turns.take() && turns.take { deadline == nil })
      toolkit.exitStatus = 4
      #expect(!turns.take() && !turns.take() && turns.isDue())
    }
    #expect(try run(toolkit, other) == 4 && heard == 1)
  }

  @Test func anEffectsRequestIsAnsweredAndItsResultShown() throws {
    let viewer = try host.makeViewer()
    let desk = try viewer.feature("desk")
    var shown: [String] = []
    viewer.answer(HostApp.Copy.self) { _, _ in Done() }
    toolkit.onShow = { if !viewer.takeChanged().isEmpty { shown = desk.notes } }
    toolkit.loop = { turns in
      try desk.send("copy")
      #expect(turns.take { shown == ["done"] })
      try desk.send("exit", arguments: ["status": 7])
      while turns.isDue(), turns.take() {}
    }
    #expect(try run(toolkit) == 7)
  }

  @Test func aTurnInsideATurnDoesNothing() throws {
    var count = 0
    toolkit.loop = { turns in
      toolkit.onShow = {
        count += 1
        #expect(turns.take())
      }
      turns.take()
    }
    #expect(try run(toolkit) == 0 && count == 1)
  }

  @Test(arguments: [true, false]) func theHostTakesOverFromALoopThatDoesNotLead(fails: Bool) throws {
    let viewer = try host.makeViewer()
    toolkit.loop = { turns in
      #expect(turns.take())
      other.onShow = { if !turns.take() { other.exitStatus = 3 } }
      if fails { throw FacetError(.failed, "no display") }
    }
    #expect(try run(other, toolkit) == 3 && toolkit.closings == 1)
    #expect(viewer.takeWarnings() == (fails ? ["a backend has stopped: no display"] : []))
  }

  @Test func anErrorFromTheLeadingLoopEndsTheRun() throws {
    toolkit.loop = { _ in throw FacetError(.failed, "no display") }
    #expect(throws: FacetError(.failed, "no display")) { try run(toolkit, other) }
    #expect(toolkit.closings == 1 && other.closings == 1)
  }

  @Test func twoLoopsAreRefused() throws {
    (toolkit.loop, other.loop) = ({ _ in Issue.record("it ran") }, { _ in Issue.record("it ran") })
    let error = #expect(throws: FacetError.self) { try run(toolkit, other) }
    #expect(error?.code == .unavailable)
  }
}
