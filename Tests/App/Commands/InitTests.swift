import FacetKernel
import FacetTestSupport
import Testing

struct InitTests {
  @Test(arguments: ["system", "git", "docker", "kubernetes", "services"])
  func aBoardIsTrustedAndPassesTheCookbooksRecipe(name: String) async throws {
    let folder = try TemporaryFolder()
    let script = "cd \"$HOME\" && facet init \(name) && \"$0\" && facet --backend json </dev/null"
    // With no real program on the path and no network, only the binary is at work.
    let path = "PATH=" + Project.product("facet").dropLast("/facet".count)
    let output = try await runProgram([
      "env", "-i", path, "HOME=\(folder.root)", "/bin/sh", "-c",
      name == "services" ? "cd \"$HOME\" && facet init services && \"$0\"" : script,
      Project.path("Tests/Readme/test-board"),
    ])
    #expect(output.status == 0 && output.text.contains("1 passed"), "\(output.text)\(output.errorText)")
    #expect(try folder.read("flows.xml").contains("<testcase"))
  }

  @Test(arguments: ["config.yaml", "system.flow.yaml"])
  func nothingIsOverwrittenOrHalfWritten(existing: String) async throws {
    let folder = try TemporaryFolder()
    try folder.write(existing, "mine")
    let output = try await folder.runFacet(["init"])
    #expect(output.status == 2 && output.errorText.contains("'\(existing)' already exists"))
    #expect(["config.yaml", "system.flow.yaml"].compactMap { try? folder.read($0) } == ["mine"])
  }

  @Test func aMisspeltBoardGetsANearMatch() async throws {
    let folder = try TemporaryFolder()
    #expect(try await folder.runFacet(["init", "dokcer"]).errorText.contains("did you mean 'docker'?"))
    #expect((try? folder.read("config.yaml")) == nil)
  }
}
