import FacetConfig
import FacetSystem

/// The folder that a flow names under `fixtures`.
struct Fixtures {
  /// An absolute path.
  let folder: String
  /// Reads the flow's config again, to work in a copy.
  let assemble: (_ copy: String) throws(Diagnostics) -> WorkspaceFactory
  /// What this run works in, once it has been made.
  var copy: TemporaryCopy?
}

extension Flow {
  /// The flow for one run: with a copy of its fixtures, unless it has one already. That lasts as long as the result.
  func withOwnFixtures() throws(FailureReport) -> Flow {
    guard let fixtures, fixtures.copy == nil else { return self }
    var flow = self
    do {
      let copy = try TemporaryCopy(of: fixtures.folder)
      let moved = try fixtures.assemble(copy.path)
      flow.fixtures?.copy = copy
      (flow.factory, flow.factory.log, flow.factory.logsActions) = (moved, factory.log, factory.logsActions)
    } catch {
      let message = "cannot copy the fixtures: \(FacetError(error).message)"
      throw FailureReport(diagnostic(message, at: entries["fixtures"]?.location), cause: .step)
    }
    return flow
  }
}
