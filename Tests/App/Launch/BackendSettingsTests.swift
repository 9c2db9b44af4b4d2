import FacetKernel
import FacetTestSupport
import Testing

struct BackendSettingsTests {
  private func tool(_ arguments: String...) async throws -> Program.Output {
    try await runProgram([Project.product("FacetFixtureTool")] + arguments)
  }

  @Test func theyHaveDefaultsAndAreCheckedAsAPluginsAre() async throws {
    #expect(try await tool("config").json["toolkit"] == nil)
    #expect(try await tool("config", "--set", "toolkit={}").json["toolkit"] == ["greeting": "hello"])
    let output = try await tool("check", "--set", "toolkit.greting=hi")
    #expect(output.status == 2)
    #expect(output.errorText.contains("unknown setting 'greting' for toolkit; did you mean 'greeting'?"))
  }
}
