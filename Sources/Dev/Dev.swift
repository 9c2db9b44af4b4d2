import FacetApp
import FacetSystem

/// The command `facet dev`.
package enum Dev {
  /// Returns the exit status.
  package static func perform(_ request: DevRequest) throws -> Int32 {
    let console = try Console(environment: request.environment)
    do {
      let builder = try Builder(for: request, console: console)
      return try request.arguments.first == "test"
        ? test(Array(request.arguments.dropFirst()), with: builder)
        : Supervisor(builder, arguments: request.arguments).run()
    } catch let interruption as Console.Interruption {
      return 128 + interruption.signal
    } catch let failure as BuildFailure {
      console.show(failure.description)
      return 1
    }
  }

  /// With no arguments it runs the Swift tests and every flow. `--filter` is for the first, and all else for the second,
  /// which are all of the package's unless some are named.
  private static func test(_ arguments: [String], with builder: Builder) throws -> Int32 {
    let isForSwift = arguments.first.map { $0 == "--filter" || $0.hasPrefix("--filter=") }
    let package = try builder.prepare()
    var flows = isForSwift == true ? [] : arguments
    if isForSwift != true, !DevRequest.namesFlows(arguments) {
      flows = package.flowFolders.isEmpty ? [] : package.flowFolders + arguments
    }
    let hasTests = isForSwift ?? package.hasTests
    guard hasTests || !flows.isEmpty else {
      throw FacetError(.notFound, "the package has no test target, and no folder with a *.flow.yaml")
    }
    try builder.build(includingTests: hasTests)
    var statuses: [Int32] = []
    if hasTests { statuses.append(try builder.console.run(builder.testCommand + arguments)) }
    if !flows.isEmpty { statuses.append(try builder.console.run([builder.program(), "test"] + flows)) }
    return statuses.max() ?? 0
  }
}
