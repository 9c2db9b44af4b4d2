import FacetApp
import FacetKernel

/// Keeps the factory that it is given, for the test to look at.
struct SpyBackend: Backend {
  var name = "spy"
  var savesState = true
  var status: Int32 = 0
  let received = Locked<WorkspaceFactory?>(nil)

  func run(_ factory: WorkspaceFactory) throws -> Int32 {
    received.withLock { $0 = factory }
    return status
  }
}
