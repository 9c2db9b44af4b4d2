import FacetHeadless
import FacetWorkspace

/// A backend from outside Facet that saves nothing. It waits for a program, which writes its id to `pid`.
struct Glance: Backend {
  private struct Sleeper: Feature {
    let initialState = 0

    func start(_ state: Int) -> Effect<Int> {
      .run { _ = try? await $0.request(Program.run(.shell("echo $$ > pid; exec sleep 60"))) }
    }

    func update(_ state: inout Int, _ action: Int) -> Effect<Int> { .none }
    func view(_ state: Int, send: Send<Int>) -> some View { Text("") }
  }

  let name = "glance"
  let savesState = false

  func run(_ factory: WorkspaceFactory) throws -> Int32 {
    var manifest = Manifest(
      id: "sleeper", name: "Sleeper", implementation: .feature(typeName: "Sleeper"),
      capabilitiesPosition: SourcePosition(file: #filePath, line: #line, column: 1))
    manifest.capabilities = [Program.capability]
    var factory = factory
    factory.plugins = [Plugin(manifest: manifest) { (_: Value) in Sleeper() }]
    factory.configuration.instances = [.init(id: manifest.id, manifest: manifest, settings: [:])]
    return try factory.withLoadedWorkspace { _ in 0 }
  }
}
