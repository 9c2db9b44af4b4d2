import FacetKernel
import FacetTestSupport

extension TemporaryFolder {
  /// Runs the tool that has the planted bugs. Unless asked, it does not spend seconds on the line of a crash.
  func runPlanted(_ arguments: String..., isMended: Bool = false, tracesCrashes: Bool = false) async throws
    -> Program.Output
  {
    try await runFacet(
      [isMended ? "mended" : "buggy"] + arguments,
      environment: ["SWIFT_BACKTRACE": tracesCrashes ? "enable=yes" : "enable=no"],
      product: "FacetPlantedTool")
  }
}

func plantedFlow(_ name: String) -> String { Project.path("Tests/Fixtures/Planted/Flows/\(name).flow.yaml") }

extension Program.Output {
  /// The first failure's message, without its place.
  var firstError: String? { text.firstMatch(of: /: error: (.*)/).map { String($0.1) } }
}
