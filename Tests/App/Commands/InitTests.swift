import FacetKernel
import FacetTestSupport
import Testing

struct InitTests {
  @Test(arguments: [
    "system", "git", "docker", "kubernetes", "services", "stack", "sqlite", "postgres", "prometheus",
  ])
  func aBoardIsTrustedAndPassesItsFlow(name: String) async throws {
    // The addresses that these boards have are not ours to call, nor the port of `stack` ours to take.
    let staysOff = ["services", "postgres", "prometheus", "stack"].contains(name)
    let run = staysOff ? "" : "facet --backend json </dev/null"
    let script = "facet init \(name); facet check; facet test .; facet explore --steps 500; \(run)"
    let output = try await TemporaryFolder().runWithOnlyFacet(script: script)
    #expect(output.status == 0 && output.text.contains("1 passed"), "\(output.text)\(output.errorText)")
    #expect(!output.text.contains(#"{"after""#), "\(output.text)")
  }

  @Test(arguments: ["config.yaml", "config.yml", "system.flow.yaml"])
  func nothingIsOverwrittenOrHalfWritten(existing: String) async throws {
    let folder = try TemporaryFolder()
    try folder.write(existing, "mine")
    let output = try await folder.runFacet(["init"])
    #expect(output.status == 2 && output.errorText.contains("'\(existing)' already exists"))
    #expect(
      ["config.yaml", "config.yml", "system.flow.yaml"].compactMap { try? folder.read($0) } == ["mine"])
  }

  @Test func aMisspeltBoardGetsANearMatch() async throws {
    let folder = try TemporaryFolder()
    #expect(try await folder.runFacet(["init", "dokcer"]).errorText.contains("did you mean 'docker'?"))
    #expect((try? folder.read("config.yaml")) == nil)
  }
}
