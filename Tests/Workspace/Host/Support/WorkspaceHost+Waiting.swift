import FacetTestSupport
import FacetWorkspace

extension WorkspaceHost {
  /// Takes turns until `condition` holds, and returns whether it came to.
  func turns(until condition: () throws -> Bool) async rethrows -> Bool {
    try await eventually {
      takeTurn(by: .now)
      return try condition()
    }
  }
}
