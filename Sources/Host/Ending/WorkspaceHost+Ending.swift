import FacetSystem

extension WorkspaceHost {
  package var isEnding: Bool { failure != nil || exitStatus != nil }

  /// The status that the run is to end with, once there is a reason to.
  package var exitStatus: Int32? {
    frontends.first?.exitStatus ?? grantedExit.map { Int32($0.status) } ?? signal.map { 128 + $0 }
  }

  private var grantedExit: HostApp.Exit? { leavesExitToFrontend ? nil : workspace?.exitRequest }

  /// The one way to end, whatever the cause. A failure to save outranks any other outcome.
  package func end() throws -> Int32 {
    let (status, frontends) = (exitStatus ?? 0, takeFrontends())
    waitForJobs()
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

  private func print(_ text: String?) throws(FacetError) {
    do {
      try Descriptor.standardOutput.write(text ?? "")
    } catch {
      throw error.failure("cannot write the output")
    }
  }
}
