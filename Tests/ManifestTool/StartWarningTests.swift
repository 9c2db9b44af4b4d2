import FacetSystem
import FacetTestSupport
import FacetYAML
import Testing

@testable import FacetManifestTool

struct StartWarningTests {
  @Test func onlyAStartThatTakesItsStateInoutIsWarnedOfAndItStillCompiles() async throws {
    let folder = try TemporaryFolder()
    let files = try [("Wrong", "inout Int"), ("Right", "Int")].map { name, parameter in
      let manifest = "{id: \(name.lowercased()), name: A, summary: A., api: 1, feature: \(name)}"
      let feature = """
        struct \(name): Feature {
          let initialState = 0
          func start(_ state: \(parameter)) -> Effect<Int> { .none }
          func update(_ state: inout Int, _ action: Int) -> Effect<Int> { .none }
          func view(_ state: Int, send: Send<Int>) -> some View { Text("") }
        }
        """
      let generated = try ManifestCompiler.compile(
        SourceFile(manifest, name: "plugin.yaml"), name: "plugin.yaml")
      return try folder.write("\(name).swift", generated + feature)
    }
    let output = try await runProgram(
      ["swiftc", "-typecheck", "-diagnostic-style", "llvm", "-I", Project.product("Modules")] + files)
    let warnings = output.errorText.split(separator: "\n").filter { $0.contains("warning: ") }
    #expect(output.status == 0, "\(output.errorText)")
    #expect(
      warnings.count == 1 && warnings.allSatisfy { $0.contains("Wrong.swift") && $0.contains("never runs") })
  }
}
