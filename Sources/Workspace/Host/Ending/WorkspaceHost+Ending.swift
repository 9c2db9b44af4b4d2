import FacetSystem

extension WorkspaceHost {
  /// How things stood when the run began to end.
  struct Ending {
    let status: Int32
    let signalCount: Int?
  }

  package var isEnding: Bool { ending != nil || failure != nil || exitStatus != nil }

  /// The status that the run is to end with, once there is a reason to.
  package var exitStatus: Int32? {
    frontends.first?.exitStatus ?? grantedExit.map { Int32($0.status) } ?? signal.map { 128 + $0 }
  }

  private var grantedExit: HostApp.Exit? { leavesExitToFrontend ? nil : workspace?.exitRequest }

  /// The one way to end, whatever the cause. A failure to save outranks any other outcome.
  package func end() throws -> Int32 {
    let status = beginEnding().status
    while let waits = waitsForJobs() { attendToJobs(until: waits) }
    let frontends = takeFrontends()
    watchdog?.note(.finishing)
    for frontend in frontends { frontend.finish() }
    let lastViewer = workspace?.makeViewer()
    _ = lastViewer?.takeWarnings()
    let saving = Result { try workspace?.shutDown() }
    factory.endLiveWork()
    for frontend in frontends.reversed() { frontend.close() }
    watchdog?.note(.finished)

    lastViewer?.takeWarnings().forEach(World.writeWarning)
    let printing = Result { try print(output ?? grantedExit?.output) }
    try saving.get()
    if let failure { throw failure }
    try printing.get()
    return status
  }

  /// Settles the exit status, if that has not been done.
  @discardableResult
  func beginEnding() -> Ending {
    if let ending { return ending }
    let begun = Ending(status: exitStatus ?? 0, signalCount: watchdog?.signalCount)
    ending = begun
    if workspace?.jobs.deadline != nil {
      printWarning("waiting up to \(Jobs.grace.spelled) for jobs to finish")
    }
    return begun
  }

  /// How long to sleep for the jobs of a run that is ending. It is `nil` once they have finished, their time is up,
  /// or another signal has come.
  func waitsForJobs() -> Waits? {
    guard beginEnding().signalCount == watchdog?.signalCount, let deadline = workspace?.jobs.deadline else {
      return nil
    }
    watchdog?.note(.waitingForJobs)
    var waits = Waits()
    waits.wake(at: deadline)
    return waits
  }

  /// Takes a turn in which no front end has a part.
  func attendToJobs(until waits: Waits) {
    _ = latch.sleep(on: pipe, until: waits)
    latch.clear()
    workspace?.runQueuedWork()
  }

  private func print(_ text: String?) throws(FacetError) {
    do {
      try Descriptor.standardOutput.write(text ?? "")
    } catch {
      throw error.failure("cannot write the output")
    }
  }
}
