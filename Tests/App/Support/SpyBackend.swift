import FacetApp
import FacetKernel

/// Keeps the factory that it is given, for the test to look at, and ends the run before any feature starts.
struct SpyBackend: Backend {
  private final class Finished: Frontend {
    let exitStatus: Int32?

    init(status: Int32) { exitStatus = status }

    func show() {}
  }

  var name = "spy"
  var savesState = true
  var status: Int32 = 0
  let received = Locked<WorkspaceFactory?>(nil)

  func start(on host: WorkspaceHost) -> any Frontend {
    received.withLock { $0 = host.factory }
    return Finished(status: status)
  }
}
