import FacetKernel
import FacetTestSupport
import Testing

struct BackendSettingsTests {
  private func tool(_ arguments: String...) async throws -> Program.Output {
    try await runProgram([Project.product("FacetFixtureTool")] + arguments)
  }

  @Test func theyHaveDefaultsAndAreCheckedAsAPluginsAre() async throws {
    #expect(try await tool("config").json["wrapper"] == nil)
    #expect(try await tool("config", "--set", "wrapper={}").json["wrapper"] == ["greeting": "hello"])
    let output = try await tool("check", "--set", "wrapper.greting=hi")
    #expect(output.status == 2)
    #expect(output.errorText.contains("unknown setting 'greting' for wrapper; did you mean 'greeting'?"))
  }

  @Test func aBackendWithALoopOfItsOwnSaysThatItCannotShare() async throws {
    for list in ["glance,json", "json,glance"] {
      #expect(try await tool("--no-state", "--backend", list).errorText.contains("has a loop of its own"))
    }
  }
}
