import FacetJSONStream
import FacetSystem

/// A backend that saves nothing, runs another inside itself, and then waits for a signal.
struct Wrapper: Backend {
  let name = "wrapper"
  let savesState = false
  let settingsDeclaration: String? = "greeting: {type: string, default: hello}"

  func run(_ factory: WorkspaceFactory) throws -> Int32 {
    _ = try JSONStreamBackend().run(factory)
    try Descriptor.standardOutput.write(factory.settings(of: self).json)
    while true { pause() }
  }
}
